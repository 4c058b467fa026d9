#pragma once

#include <Arduino.h>
#include <stdbool.h>

#include "protocol.h"

// A bit for each pin.
typedef __uint24 PinSet;

// Takes elapsed time off a timer, and tells whether it now stands at zero.
static inline bool count_down(uint16_t *left_ms, uint8_t elapsed_ms) {
  *left_ms = *left_ms > elapsed_ms ? *left_ms - elapsed_ms : 0;
  return *left_ms == 0;
}

static inline uint16_t join_7bit(const uint8_t *low_then_high) {
  return low_then_high[0] | low_then_high[1] << 7;
}

static inline uint16_t digest_add(uint16_t digest, uint16_t value) {
  return digest * ARCADE_DIGEST_FACTOR + value;
}
