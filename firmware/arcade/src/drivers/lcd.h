// A character LCD. You put characters into a copy of the screen, which takes no time. The driver
// for its wiring, backpack.h or parallel.h, sends those that differ to the glass, one in each pass.
#pragma once

#include "hd44780.h"

// Cells are in the order of the controller's memory, which is two lines of 40 whatever the size of
// the glass. On a 20x4 display the rows start at cells 0, 40, 20 and 60.
#define LCD_CELLS 80

// Call this before the first lcd_put(). Characters may be put before a driver has begun.
void lcd_clear();
void lcd_put(uint8_t cell, uint8_t character);
uint8_t lcd_get(uint8_t cell);
void lcd_set_backlight(bool is_on);

bool lcd_is_in_use();

// True when the glass shows all that was put, or there is no display to wait for.
bool lcd_is_drawn();

// The rest is for those two drivers.

enum LcdState : uint8_t {
  LCD_OFF,
  LCD_ABSENT,
  LCD_SENDING,
  LCD_RESTING,  // all that the driver has taken is on the glass
};

void lcd_set_state(LcdState state);

// The next writes start the controller, and then draw the whole screen.
void lcd_restart();
bool lcd_is_started();

bool lcd_has_work();
LcdWrite lcd_take_write();
