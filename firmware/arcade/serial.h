// The serial line, written to without ever waiting for it. Serial would cost 600 bytes more.
#pragma once

#include "util.h"

void serial_begin(void);
void serial_poll(void);
bool serial_has_input(void);
uint8_t serial_read(void);

// True when a reply of up to 28 bytes can be written now.
bool serial_ready(void);
void serial_write(uint8_t byte);
void serial_write_14bit(uint16_t value);
void serial_begin_sysex(uint8_t command);
void serial_end_sysex(void);
void serial_send(uint8_t command, const uint8_t *data, uint8_t length);
void serial_send_sysex(uint8_t command, uint8_t value);

// Ends a sysex message too long for the buffer: one piece a pass, until write_piece returns false.
void serial_stream(bool (*write_piece)(uint8_t index));

// True once the last byte has left the chip.
bool serial_drained(void);
