// The commands of the LCD's controller, an HD44780 that is wired for half a byte, a "nibble", at
// a time. lcd.h decides which is next, and backpack.h or parallel.h sends it.
#pragma once

#include "board.h"

// The characters 1 to 5 are made bars of that many columns of dots.
#define HD44780_BAR_GLYPHS 5
#define HD44780_GLYPH_ROWS 8
#define HD44780_START_COMMANDS 9
#define HD44780_START_STEPS (HD44780_START_COMMANDS + HD44780_BAR_GLYPHS * HD44780_GLYPH_ROWS)

// It listens only when it has had power for this long.
#define HD44780_POWER_UP_MS 50

enum LcdWriteKind : uint8_t {
  LCD_NOTHING,
  LCD_LIGHT,   // not for the controller: the backlight goes on or off
  LCD_NIBBLE,  // only the upper half of a command
  LCD_COMMAND,
  LCD_CHARACTER,
};

struct LcdWrite {
  LcdWriteKind kind;
  uint8_t value;
  uint8_t wait_ms;  // after it, if the controller needs longer than its usual 37 us
};

LcdWrite hd44780_start_step(uint8_t step);
LcdWrite hd44780_move_to(uint8_t cell);
