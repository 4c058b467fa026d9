#include "reports.h"

#include <Arduino.h>

#include "line.h"
#include "protocol.h"

// The CRC-7 of the report so far, in the upper seven bits.
static uint8_t check;

static uint8_t with_byte(uint8_t crc, uint8_t value) {
  crc ^= value;
  for (uint8_t i = 0; i < 8; i++) {
    const bool overflows = crc & 0x80;
    crc <<= 1;
    if (overflows) crc ^= ARCADE_CHECK_POLYNOMIAL << 1;
  }
  return crc;
}

static void write_checked(uint8_t value) {
  line_write(value);
  check = with_byte(check, value);
}

static void write_time_and_check() {
  const uint16_t now_ms = millis();
  write_checked(now_ms & 0x7F);
  write_checked((now_ms >> 7) & 0x7F);
  line_write(check >> 1);
  check = 0;
}

uint8_t reports_check_of(const uint8_t *data, uint8_t length) {
  uint8_t crc = 0;
  for (uint8_t i = 0; i < length; i++) crc = with_byte(crc, data[i]);
  return crc >> 1;
}

void reports_send(uint8_t kind, const uint8_t *data, uint8_t length) {
  line_write(START_SYSEX);
  write_checked(kind);
  for (uint8_t i = 0; i < length; i++) write_checked(data[i]);
  write_time_and_check();
  line_end_sysex();
}

void reports_send_value(uint8_t kind, uint8_t value) { reports_send(kind, &value, 1); }

void reports_send_number(uint8_t kind, uint8_t label, uint16_t number) {
  const uint8_t data[] = {label, (uint8_t)(number & 0x7F), (uint8_t)((number >> 7) & 0x7F)};
  reports_send(kind, data, sizeof data);
}

void reports_send_port(uint8_t port, uint8_t levels) {
  write_checked(ARCADE_PORT_REPORT | (levels & 0x0F));
  // Ports count from 1 here, so that this byte is never the kind of a sysex report.
  write_checked(((port + 1) << 4) | (levels >> 4));
  write_time_and_check();
}
