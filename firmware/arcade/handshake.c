#include "handshake.h"

#include "pins.h"
#include "serial.h"

#define END_OF_PIN 0x7F
#define NO_CHANNEL 0x7F

void handshake_send_version(void) {
  serial_write(REPORT_VERSION);
  serial_write(FIRMATA_MAJOR);
  serial_write(FIRMATA_MINOR);
}

void handshake_send_firmware(void) {
  static const char name[] PROGMEM = ARCADE_NAME;
  serial_begin_sysex(REPORT_FIRMWARE);
  serial_write(ARCADE_MAJOR);
  serial_write(ARCADE_MINOR);
  for (uint8_t i = 0; i < sizeof name - 1; i++) serial_write_14bit(pgm_read_byte(name + i));
  serial_end_sysex();
}

static void write_mode(uint8_t pin, uint8_t mode, uint8_t resolution_bits) {
  if (!pins_supports(pin, mode)) return;
  serial_write(mode);
  serial_write(resolution_bits);
}

static bool write_capabilities_of(uint8_t pin) {
  if (pin == PIN_COUNT) return false;
  write_mode(pin, MODE_INPUT, 1);
  write_mode(pin, MODE_PULLUP, 1);
  write_mode(pin, MODE_OUTPUT, 1);
  write_mode(pin, MODE_ANALOG, 10);
  write_mode(pin, MODE_PWM, 8);
  write_mode(pin, MODE_I2C, 1);
  serial_write(END_OF_PIN);
  return true;
}

void handshake_send_capabilities(void) {
  serial_begin_sysex(CAPABILITY_RESPONSE);
  serial_stream(write_capabilities_of);
}

void handshake_send_analog_mapping(void) {
  serial_begin_sysex(ANALOG_MAPPING_RESPONSE);
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++) serial_write(pin >= A0 ? pin - A0 : NO_CHANNEL);
  serial_end_sysex();
}

void handshake_announce(void) {
  handshake_send_version();
  handshake_send_firmware();
}
