// The screen of screen.h, on an LCD with an I2C backpack.
#pragma once

#include "screen.h"

void backpack_screen_begin(uint8_t columns, uint8_t rows);
void backpack_screen_poll();
