// Firmata's values for a servo, which mean what they mean to Arduino's Servo library.
#pragma once

#include "src/drivers/servo.h"

// The widths for 0 and 180 degrees, in microseconds.
void servos_set_range(uint8_t pin, uint16_t min_us, uint16_t max_us);

// Degrees, or from SERVO_MIN_US on a width in microseconds. Both are kept within the range.
void servos_write(uint8_t pin, uint16_t value);
