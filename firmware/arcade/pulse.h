// Fades PWM pins in and out, evenly to the eye.
#pragma once

#include "util.h"

void pulse_poll(uint8_t elapsed_ms);

// Sets the pin to PWM and starts from dark.
void pulse_start(uint8_t pin, uint16_t period_ms);
void pulse_stop(uint8_t pin);
uint16_t pulse_digest(uint16_t digest);
