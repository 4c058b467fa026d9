// The LCD controller's commands, as bytes for the PCF8574 that drives its pins.
#pragma once

#include "util.h"

// Bus bytes for a move and a character.
#define HD44780_ROOM_NEEDED 10
#define HD44780_GLYPH_ROWS 8
#define HD44780_START_STEPS (9 + ARCADE_LCD_BAR_GLYPHS * HD44780_GLYPH_ROWS)

// Chooses the address, and clears the failure.
void hd44780_probe(uint8_t address);
bool hd44780_failed(void);

// Returns how many ms must pass, once the bus is idle, before the next step.
uint8_t hd44780_start_step(uint8_t step);

void hd44780_move_to(uint8_t cell);
void hd44780_write(uint8_t code);
bool hd44780_is_lit(void);
void hd44780_toggle_light(void);
