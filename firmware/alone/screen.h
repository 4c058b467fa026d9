// What the LCD shows: a text, and perhaps a bar on its last row. A text that does not fit is shown
// in pages of 2 s each. The drawing is done bit by bit, and the game also runs with no LCD at all.
#pragma once

#include "text_size.h"
#include "wait.h"

// These two are called by backpack_screen.h or parallel_screen.h, whichever fits the LCD's wiring.
void screen_begin(uint8_t columns, uint8_t rows);

// Does a little of the layout. True if this pass has time left to send something to the LCD.
bool screen_prepare();

// A character outside ASCII is written as the LCD's code for it, in octal: "21\337C" shows a degree sign.
// As printf(). It also takes the bar away. If the same line of the game shows its text again with
// other values, the page that has changed comes first.
#define screen_show(format, ...) screen_format(PSTR(format), ##__VA_ARGS__)

void screen_format(PGM_P format, ...);

// The share is from 0 to 1.
void screen_show_bar(float share);

// True when the glass shows what it should, or there is no LCD.
bool screen_is_drawn();

// A wait for that, and its event test.
void wait_for_screen(Wait *wait);
bool screen_has_shown(Wait *wait);
