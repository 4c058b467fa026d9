#include "decoder.h"

#include "pins.h"
#include "serial.h"

#define MAX_PINS 6

static uint8_t pins[MAX_PINS], pin_count;
static uint8_t key;  // the code plus one; zero for none
static bool is_unsent;

void decoder_configure(const uint8_t *data, uint8_t length) {
  pin_count = 0;
  if (length > MAX_PINS) return;
  for (uint8_t i = 0; i < length; i++)
    if ((pins[i] = data[i]) >= PIN_COUNT) return;
  pin_count = length;
  is_unsent = true;
}

void decoder_poll(void) {
  if (!pin_count || !serial_ready()) return;
  const bool is_available = digitalRead(pins[0]);

  // The fifth bit is not latched, so the code is read once, as "data available" rises.
  if (is_available != (key != 0)) {
    uint8_t code = 0;
    for (uint8_t i = pin_count; --i;) code = code << 1 | digitalRead(pins[i]);
    key = is_available ? code + 1 : 0;
    is_unsent = true;
  }
  if (is_unsent) serial_send_sysex(ARCADE_DECODER, key);
  is_unsent = false;
}
