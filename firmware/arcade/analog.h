// Analog inputs, reported when they leave a dead band around the last report.
#pragma once

#include "util.h"

void analog_reset(void);
void analog_poll(uint8_t elapsed_ms);
void analog_report(uint8_t channel, bool enabled);
void analog_set_interval(uint16_t ms);

// True in the one pass that starts each sampling interval.
bool analog_interval_began(void);
uint16_t analog_digest(uint16_t digest);
