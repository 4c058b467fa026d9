// Draws lcd.h's screen through a "backpack": a PCF8574, which sets the controller's pins to each
// byte that it gets over I2C.
//
// It is looked for at 0x27 and 0x3F, and then at the addresses that its jumpers can give it, down
// to 0x20 and 0x38. It is started again by itself after a loose wire or a loss of power.
#pragma once

#include "board.h"

enum BackpackEvent : uint8_t {
  BACKPACK_NO_NEWS,
  BACKPACK_FOUND,
  BACKPACK_MISSING,
  BACKPACK_LOST_POWER,  // it is being started again
};

// Until this the bus is left alone.
void backpack_begin();

// Call this after backpack_begin() for another device on the bus, which is then never spoken to.
void backpack_avoid(uint8_t address);

BackpackEvent backpack_poll();

// The I2C address at which it was found.
uint8_t backpack_address();
