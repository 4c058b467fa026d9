// Our own reports to the host. Each ends with the board's time and a check, by which the host
// tells when it happened, and that it has arrived whole. doc/protocol.md has their layout.
#pragma once

#include <stdint.h>

// The same check, for a command that carries one.
uint8_t reports_check_of(const uint8_t *data, uint8_t length);

// The length must be odd. A report that has lost a byte then has the length of no other.
void reports_send(uint8_t kind, const uint8_t *data, uint8_t length);
void reports_send_value(uint8_t kind, uint8_t value);

// A label and a pair.
void reports_send_number(uint8_t kind, uint8_t label, uint16_t number);

// Eight pins, in a shorter frame than sysex, since a player waits for this one.
void reports_send_port(uint8_t port, uint8_t levels);
