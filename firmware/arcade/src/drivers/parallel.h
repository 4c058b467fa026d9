// Draws lcd.h's screen on an LCD whose own pins go to the board, as with the LiquidCrystal library.
// Its RW pin is wired to GND, so it cannot answer: nothing tells whether it is there.
#pragma once

#include "board.h"

// In this order: RS, E, D4, D5, D6 and D7.
#define PARALLEL_PIN_COUNT 6

void parallel_begin(const uint8_t pins[PARALLEL_PIN_COUNT]);

// Makes the pins inputs again.
void parallel_end();

// True while there is more to send. No interrupt tells when, so the chip should not rest then.
bool parallel_poll();
