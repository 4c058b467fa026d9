// The LCD as the host has set it, and the reports about it.
#pragma once

#include <stdint.h>

// Blanks the screen and lets go of the LCD.
void display_reset();

// Takes ARCADE_LCD_SETUP or ARCADE_LCD_PINS. One with another wiring starts the LCD anew.
void display_command(uint8_t command, const uint8_t *data, uint8_t length);
void display_take_text(uint8_t cell, const uint8_t *codes, uint8_t length);

// Starts the LCD, if it is not in use, with the wiring that it had last.
void display_set_up(bool backlight);

// Its settings as one number; 0 while it is not in use.
uint16_t display_digest();

// Turns the backlight off, or gives it its setting back.
void display_suspend(bool is_suspended);
void display_poll();

// True if the next pass should come at once.
bool display_has_work();
