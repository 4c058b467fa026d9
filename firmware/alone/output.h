// A digital output. It needs no pinMode() in setup(): that would drive the pin low before the game
// has given it a level, and a relay that closes on low would fire.
#pragma once

#include "../drivers/board.h"

inline void output_write(uint8_t pin, uint8_t level) {
  digitalWrite(pin, level);
  pinMode(pin, OUTPUT);
}
