// The mode and the output value of each pin. Requests that a pin cannot meet are ignored.
#pragma once

#include "src/drivers/board.h"

#define FIRST_FREE_PIN 2  // 0 and 1 are the serial line

void pins_reset();
bool pins_supports(uint8_t pin, uint8_t mode);
void pins_set_mode(uint8_t pin, uint8_t mode);
uint8_t pins_mode_of(uint8_t pin);
uint8_t pins_value_of(uint8_t pin);
bool pins_all_have_values();

// Gives A4 and A5 to the I2C bus.
void pins_use_bus();

void pins_write(uint8_t pin, bool is_high);
void pins_write_port(uint8_t port, uint8_t levels);
// A PWM pin's duty, or a servo's place.
void pins_write_analog(uint8_t pin, uint16_t value);
void pins_set_up_servo(uint8_t pin, uint16_t min_us, uint16_t max_us);
void pins_pulse(uint8_t pin, uint16_t period_ms);
void pins_report_analog(uint8_t channel, bool is_on);
void pins_send_state(uint8_t pin);

// Lets go of the outputs that are not low, or gives them their values back.
void pins_suspend(bool is_suspended);
