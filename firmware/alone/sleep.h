// Deep sleep. The LEDs, the backlight and the speaker go off, and the chip powers down until a
// button is pressed. The LEDs then come back as the game has last set them.
#pragma once

#include "wait.h"

// Every button and key.
#define ANY_BUTTON 0

// The end of the wait's phase wakes it too.
void sleep_start(Wait *wait, PinSet buttons);

// Event tests. The second keeps the chip from powering down, so that a stopwatch counts the sleep.
bool sleep_has_ended(Wait *wait);
bool sleep_with_clock_has_ended(Wait *wait);

void sleep_cancel(Wait *wait);
