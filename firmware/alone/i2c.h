// Talks to a device on the I2C bus: i2c_prepare(), then i2c_put() for the register and for what is to
// be written, then i2c_transfer(). These wait for the bus, since a few bytes take less than 1 ms.
#pragma once

#include "../drivers/board.h"

enum ByteOrder : uint8_t { HIGH_BYTE_FIRST, LOW_BYTE_FIRST };

// Lets the LCD finish what it is sending.
void i2c_prepare();
void i2c_put(int32_t number, uint8_t length, ByteOrder order);

// Writes what was put, and then reads up to four bytes. False if the device does not answer.
bool i2c_transfer(uint8_t address, uint8_t read_length);

// The number in the bytes that were read.
int32_t i2c_unsigned(ByteOrder order);
int32_t i2c_signed(ByteOrder order);
