// Firmata's I2C requests, for any device on the bus.
#pragma once

#include "util.h"

void i2c_reset(void);
void i2c_poll(uint8_t elapsed_ms);
void i2c_configure(uint16_t read_delay_us);

// False while the bus is taken: offer the same request again.
bool i2c_request(const uint8_t *data, uint8_t length);

// True while a request runs or waits, so that the LCD makes way.
bool i2c_wants_bus(void);
