// Feeds the sketch's parser and dispatcher random bytes on the host, under the sanitizers. The
// modules behind them are stand-ins that read every byte they are given, and count what is driven.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.c"
#include "parser.c"

static const uint8_t *input;
static size_t input_left;
static unsigned greetings, drives, sum;

static void touch(const uint8_t *data, uint8_t length) {
  // The message is one struct, so the sanitizer alone would miss a read past what was received.
  assert(length == 0 || (data >= message.data && data + length <= message.data + message.length));
  while (length--) sum += *data++;
}

bool serial_has_input(void) { return input_left; }
uint8_t serial_read(void) { return input_left--, *input++; }
bool serial_ready(void) { return true; }
bool power_wake(void) { return false; }
bool pins_has_mode(uint8_t pin, uint8_t mode) { return pin == mode; }
void handshake_send_firmware(void) { greetings++; }
bool i2c_request(const uint8_t *data, uint8_t length) { return touch(data, length), true; }
void keypad_configure(const uint8_t *data, uint8_t length) { touch(data, length), drives++; }
void decoder_configure(const uint8_t *data, uint8_t length) { touch(data, length); }
void speaker_play(const uint8_t *data) { touch(data, 6), drives++; }

#define DRIVES(name, ...) void name(__VA_ARGS__) { drives++; }
DRIVES(pins_set_mode, uint8_t pin, uint8_t mode)
DRIVES(pins_write, uint8_t pin, bool high)
DRIVES(pins_write_port, uint8_t port, uint8_t levels)
DRIVES(pins_write_pwm, uint8_t pin, uint16_t duty)
DRIVES(pulse_start, uint8_t pin, uint16_t period_ms)

#define IGNORES(name, ...) void name(__VA_ARGS__) {}
IGNORES(analog_report, uint8_t channel, bool enabled)
IGNORES(analog_reset, void)
IGNORES(analog_set_interval, uint16_t ms)
IGNORES(handshake_send_analog_mapping, void)
IGNORES(handshake_send_capabilities, void)
IGNORES(handshake_send_version, void)
IGNORES(host_command, uint8_t command)
IGNORES(host_heard, void)
IGNORES(host_mark, uint8_t kind, uint8_t token)
IGNORES(host_reset, void)
IGNORES(i2c_configure, uint16_t read_delay_us)
IGNORES(i2c_reset, void)
IGNORES(inputs_report, uint8_t port, bool enabled)
IGNORES(inputs_reset, void)
IGNORES(lcd_put, uint8_t cell, uint8_t code)
IGNORES(lcd_reset, void)
IGNORES(lcd_setup, bool backlight)
IGNORES(pins_reset, void)
IGNORES(pins_send_state, uint8_t pin)
IGNORES(power_sleep, PinSet pins)
IGNORES(serial_send_sysex, uint8_t command, uint8_t value)

static void feed(const uint8_t *bytes, size_t count) {
  input = bytes;
  input_left = count;
  while (input_left) commands_poll();
}

static uint8_t random_byte(int data_share) {
  static const uint8_t telling[] = {0xF0, 0xF0, 0xF7, 0xF7, 0xF4, 0x90, 0xE3, 0x76, 0x6F, 1, 4, 8, 9, 10};
  if (rand() % 100 < data_share) return rand() & 0x7F;
  return rand() % 2 ? telling[rand() % sizeof telling] : rand();
}

int main(void) {
  static const uint8_t greeting[] = {0xF8, 0xF0, 0x79, 0xF7};
  unsigned driven = 0;
  srand(1);
  for (int run = 0; run < 100000; run++) {
    uint8_t noise[300];
    const size_t count = rand() % sizeof noise;
    for (size_t i = 0; i < count; i++) noise[i] = random_byte(run % 100);
    drives = 0;
    feed(noise, count);
    driven += drives;

    // Whatever the noise left unfinished must come to nothing.
    greetings = drives = 0;
    feed(greeting, sizeof greeting);
    assert(greetings == 1 && drives == 0);
  }
  printf("%u whole commands drove a pin\n", driven);
}
