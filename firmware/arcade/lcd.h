// An HD44780 behind a PCF8574, kept equal to a frame buffer. Cells are in the order of the
// controller's memory (two lines of 40), so the sketch need not know the size of the glass.
#pragma once

#include "util.h"

void lcd_reset(void);
void lcd_poll(uint8_t elapsed_ms);

// The first call looks for the display and starts it; until then the bus is left alone.
void lcd_setup(bool backlight);
bool lcd_in_use(void);
void lcd_put(uint8_t cell, uint8_t code);

// Turns the backlight off, or gives it its setting back.
void lcd_suspend(bool suspended);

// True when the glass shows the frame buffer, or there is no display to wait for.
bool lcd_is_drawn(void);
uint16_t lcd_digest(uint16_t digest);
