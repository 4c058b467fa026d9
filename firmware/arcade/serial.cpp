#include <Arduino.h>

extern "C" {
#include "serial.h"
}

#define REPLY_ROOM 28

static bool (*stream)(uint8_t index);
static uint8_t stream_index;

static bool has_room(void) { return Serial.availableForWrite() >= REPLY_ROOM; }

void serial_begin(void) { Serial.begin(ARCADE_BAUD); }

void serial_poll(void) {
  if (!stream || !has_room() || stream(stream_index++)) return;
  stream = NULL;
  serial_end_sysex();
}

bool serial_has_input(void) { return Serial.available(); }

uint8_t serial_read(void) { return Serial.read(); }

bool serial_ready(void) { return !stream && has_room(); }

void serial_write(uint8_t byte) { Serial.write(byte); }

void serial_write_14bit(uint16_t value) {
  serial_write(value & 0x7F);
  serial_write(value >> 7 & 0x7F);
}

void serial_begin_sysex(uint8_t command) {
  serial_write(START_SYSEX);
  serial_write(command);
}

void serial_end_sysex(void) { serial_write(END_SYSEX); }

void serial_send_sysex(uint8_t command, uint8_t value) {
  serial_begin_sysex(command);
  serial_write(value);
  serial_end_sysex();
}

void serial_stream(bool (*write_piece)(uint8_t index)) {
  stream = write_piece;
  stream_index = 0;
}

bool serial_drained(void) {
  if (stream || Serial.availableForWrite() < SERIAL_TX_BUFFER_SIZE - 1) return false;
  Serial.flush();  // two bytes at most are left: 0.35 ms
  return true;
}
