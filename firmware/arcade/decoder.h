// A 74C922 key encoder, which debounces by itself.
#pragma once

#include "util.h"

// The "data available" pin, then up to five data pins from the lowest. It is answered with the state.
void decoder_configure(const uint8_t *data, uint8_t length);
void decoder_poll(void);
