// A key matrix of up to 7 x 7. The host makes the rows low outputs and the columns pull-ups, so
// that any key is a change of an ordinary input, and can wake the board. Only then is it scanned.
#pragma once

#include "util.h"

// The number of rows, the row pins, the column pins. It is answered with the keys' state.
void keypad_configure(const uint8_t *data, uint8_t length);
void keypad_poll(uint8_t elapsed_ms);
