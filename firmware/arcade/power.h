// Idles the chip between interrupts, and powers it down on request.
#pragma once

#include "util.h"

// Ends each pass, and returns when there may be work again.
void power_poll(uint8_t elapsed_ms);

// Outputs and backlight go off until the host speaks or one of these pins is pressed.
void power_sleep(PinSet pins);

// True if the board was not awake.
bool power_wake(void);
bool power_is_awake(void);
