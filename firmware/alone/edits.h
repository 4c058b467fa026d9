// Turns an edit of a setting into 16 bits. The compiler works them out, so they cost the chip nothing.
#pragma once

#include <stdint.h>
#include <string.h>

inline __attribute__((always_inline)) uint16_t edit_hash(uint8_t place, float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof(bits));
  bits = (bits ^ bits >> 16 ^ place * 0x9E3779B1UL) * 0x85EBCA6BUL;
  return (bits ^ bits >> 13) * 0xC2B2AE35UL >> 16;
}

// 0 while the setting has the value that the flow gave it. Its place tells it from the other settings.
#define edit_of(place, setting, in_flow) (edit_hash(place, setting) ^ edit_hash(place, in_flow))
