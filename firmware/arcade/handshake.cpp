#include "handshake.h"

#include "line.h"
#include "pins.h"
#include "protocol.h"

#define END_OF_PIN 0x7F
#define NO_CHANNEL 0x7F

void handshake_send_version() {
  line_write(REPORT_VERSION);
  line_write(FIRMATA_MAJOR);
  line_write(FIRMATA_MINOR);
}

void handshake_send_firmware() {
  line_begin_sysex(REPORT_FIRMWARE);
  line_write(ARCADE_MAJOR);
  line_write(ARCADE_MINOR);
  for (PGM_P letter = PSTR(ARCADE_NAME); pgm_read_byte(letter); letter++) line_write_pair(pgm_read_byte(letter));
  line_end_sysex();
}

static void write_mode(uint8_t pin, uint8_t mode, uint8_t resolution_bits) {
  if (!pins_supports(pin, mode)) return;
  line_write(mode);
  line_write(resolution_bits);
}

static bool write_capabilities_of(uint8_t pin) {
  if (pin == PIN_COUNT) return false;
  write_mode(pin, MODE_INPUT, 1);
  write_mode(pin, MODE_PULLUP, 1);
  write_mode(pin, MODE_OUTPUT, 1);
  write_mode(pin, MODE_ANALOG, 10);
  write_mode(pin, MODE_PWM, 8);
  write_mode(pin, MODE_SERVO, 14);
  write_mode(pin, MODE_I2C, 1);
  line_write(END_OF_PIN);
  return true;
}

void handshake_send_capabilities() {
  line_begin_sysex(CAPABILITY_RESPONSE);
  line_stream(write_capabilities_of);
}

void handshake_send_analog_mapping() {
  line_begin_sysex(ANALOG_MAPPING_RESPONSE);
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++) line_write(pin >= A0 ? pin - A0 : NO_CHANNEL);
  line_end_sysex();
}
