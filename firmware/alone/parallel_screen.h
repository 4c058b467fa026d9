// The screen of screen.h, on an LCD that is wired to six pins.
#pragma once

#include "screen.h"

// The pins are those for RS, E, D4, D5, D6 and D7.
void parallel_screen_begin(uint8_t columns, uint8_t rows, const uint8_t pins[]);
void parallel_screen_poll();
