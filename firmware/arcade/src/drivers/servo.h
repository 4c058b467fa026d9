// Hobby servos on any pins. Each gets a pulse every 20 ms, whose width tells it where to turn.
// The pulses follow one another, so with more than seven servos a round can take longer.
//
// They need timer 1. While any servo has pulses, D9 and D10 have no PWM.
#pragma once

#include "board.h"

#define SERVO_FIRST_PIN 2  // 0 and 1 are the serial line

// The widths for 0 and 180 degrees, as in Arduino's Servo library.
#define SERVO_MIN_US 544
#define SERVO_MAX_US 2400
#define SERVO_MAX_DEGREES 180

// A pin is left alone until the first of these two calls.
void servo_turn(uint8_t pin, uint8_t degrees);
void servo_set_width(uint8_t pin, uint16_t us);

// Zero for a pin that has no pulses.
uint16_t servo_width_of(uint8_t pin);
bool servo_has_timer();

// These two wait for the end of a pulse that has begun, since half a pulse would jerk the servo.
// Without pulses the pin is low, and the servo no longer holds its place.
void servo_stop(uint8_t pin);
void servo_pause(bool is_paused);
