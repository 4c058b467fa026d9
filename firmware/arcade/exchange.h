// The arcade's own I2C transfer: write some bytes to a device, then read some. Unlike Firmata's, the
// request and the answer are checked, and the host is told when a write fails.
#pragma once

#include <stdint.h>

void exchange_reset();

// A damaged request is ignored. One that comes again is answered again, but not carried out twice.
void exchange_request(const uint8_t *data, uint8_t length);
void exchange_poll();

// True while a transfer runs or waits, so that the LCD makes way.
bool exchange_wants_bus();
