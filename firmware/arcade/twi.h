// The I2C bus at 100 kHz, run by its interrupt. Wire would block for 3 ms on a full buffer.
#pragma once

#include "util.h"

#define TWI_CAPACITY 32

void twi_begin(void);
void twi_end(void);
void twi_poll(uint8_t elapsed_ms);
bool twi_busy(void);

// How many more bytes twi_queue takes.
uint8_t twi_room(void);

// Adds a byte to write. It joins the running transfer, if there is one.
void twi_queue(uint8_t byte);

// Writes what is queued, then reads after a repeated start. Does nothing during a transfer.
// *failed is set if the device does not answer or the bus is held.
void twi_start(uint8_t address, uint8_t read_count, volatile bool *failed);

uint8_t twi_received(uint8_t index);
