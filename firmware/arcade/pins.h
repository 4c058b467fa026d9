// Pin modes and outputs. Requests that a pin cannot meet are ignored.
#pragma once

#include "util.h"

#define FIRST_FREE_PIN 2  // 0 and 1 are the serial line
#define PIN_COUNT 20

void pins_reset(void);
bool pins_supports(uint8_t pin, uint8_t mode);
bool pins_has_mode(uint8_t pin, uint8_t mode);
void pins_set_mode(uint8_t pin, uint8_t mode);
void pins_write(uint8_t pin, bool high);
void pins_write_port(uint8_t port, uint8_t levels);
void pins_write_pwm(uint8_t pin, uint16_t duty);
void pins_send_state(uint8_t pin);

// Holds the outputs low, or gives them their values back.
void pins_suspend(bool suspended);
uint16_t pins_digest(uint16_t digest);
