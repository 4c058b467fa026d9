// One note at a time, on any output pin. Like tone(), it borrows timer 2 from the PWM of pins 3
// and 11; unlike it, it leaves the arithmetic to the host and saves a kilobyte.
#pragma once

#include "util.h"

// The pin, timer 2's clock select, its top (two bytes) and the length in ms (two bytes).
void speaker_play(const uint8_t *data);
void speaker_stop(void);
void speaker_poll(uint8_t elapsed_ms);
