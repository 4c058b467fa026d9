// Feeds the sketch's parser and dispatcher random bytes on the host, under the sanitizers. The
// modules behind them are stand-ins that read every byte they are given, and count what is driven.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.cpp"
#include "keys.cpp"
#include "parser.cpp"

static const uint8_t *input;
static size_t input_left;
static unsigned greetings, drives, sum;

static void touch(const uint8_t *data, uint8_t length) {
  // The message is one struct, so the sanitizer alone would miss a read past what was received.
  assert(length == 0 || (data >= message.data && data + length <= message.data + message.length));
  while (length--) sum += *data++;
}

int line_read() { return input_left ? (input_left--, *input++) : -1; }
bool line_is_ready() { return true; }
bool slumber_end() { return false; }
bool host_is_watched() { return false; }
uint8_t pins_mode_of(uint8_t pin) { return pin % 2 ? MODE_OUTPUT : MODE_PULLUP; }
void handshake_send_firmware() { greetings++; }
bool i2c_request(const uint8_t *data, uint8_t length) { return touch(data, length), true; }
void display_command(uint8_t, const uint8_t *data, uint8_t length) { touch(data, length); }
void display_take_text(uint8_t, const uint8_t *codes, uint8_t length) { touch(codes, length); }
void exchange_request(const uint8_t *data, uint8_t length) { touch(data, length); }
bool readings_are_checked() { return false; }

void keypad_begin(const uint8_t *rows, uint8_t row_count, const uint8_t *columns, uint8_t column_count) {
  assert(row_count <= KEYPAD_MAX_LINES && column_count <= KEYPAD_MAX_LINES);
  touch(rows, row_count), touch(columns, column_count), drives++;
}

void decoder_begin(uint8_t, const uint8_t *data, uint8_t count) {
  assert(count <= DECODER_MAX_BITS);
  touch(data, count);
}

#define DRIVES(name, ...) void name(__VA_ARGS__) { drives++; }
DRIVES(pins_set_mode, uint8_t, uint8_t)
DRIVES(pins_write, uint8_t, bool)
DRIVES(pins_write_port, uint8_t, uint8_t)
DRIVES(pins_write_analog, uint8_t, uint16_t)
DRIVES(pins_set_up_servo, uint8_t, uint16_t, uint16_t)
DRIVES(pins_pulse, uint8_t, uint16_t)
DRIVES(speaker_play, uint8_t, uint16_t, uint16_t)

#define IGNORES(name, ...) void name(__VA_ARGS__) {}
IGNORES(analog_set_interval, uint16_t)
IGNORES(analog_tell_every_sample, bool)
IGNORES(decoder_end)
IGNORES(handshake_send_analog_mapping)
IGNORES(handshake_send_capabilities)
IGNORES(handshake_send_version)
IGNORES(host_command, uint8_t)
IGNORES(host_heard)
IGNORES(host_reset_board)
IGNORES(i2c_configure, uint16_t)
IGNORES(i2c_set_interval, uint16_t)
IGNORES(keypad_end)
IGNORES(marks_take, uint8_t, uint8_t, bool)
IGNORES(pins_report_analog, uint8_t, bool)
IGNORES(pins_send_state, uint8_t)
IGNORES(readings_report_port, uint8_t, bool)
IGNORES(slumber_begin, PinSet)
IGNORES(slumber_forget_waking)
IGNORES(slumber_report_waking)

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

int main() {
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
