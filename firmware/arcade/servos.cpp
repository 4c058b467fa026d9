#include "servos.h"

// A range is kept as that library keeps it, which saves RAM: in steps of 4 us from the usual ends.
#define STEP_US 4

static struct {
  int8_t min_steps, max_steps;
} ranges[PIN_COUNT - SERVO_FIRST_PIN];

static int8_t steps_from(int16_t usual_us, int16_t us) {
  const int16_t steps = (us - usual_us) / STEP_US;
  return constrain(steps, -111, 127);  // so that no pulse is under 100 us
}

void servos_set_range(uint8_t pin, uint16_t min_us, uint16_t max_us) {
  ranges[pin - SERVO_FIRST_PIN] = {steps_from(SERVO_MIN_US, min_us), steps_from(SERVO_MAX_US, max_us)};
}

void servos_write(uint8_t pin, uint16_t value) {
  const uint16_t min_us = SERVO_MIN_US + ranges[pin - SERVO_FIRST_PIN].min_steps * STEP_US;
  const uint16_t max_us = SERVO_MAX_US + ranges[pin - SERVO_FIRST_PIN].max_steps * STEP_US;
  if (value < SERVO_MIN_US)
    value = min_us + (uint32_t)min(value, SERVO_MAX_DEGREES) * (max_us - min_us) / SERVO_MAX_DEGREES;
  servo_set_width(pin, constrain(value, min_us, max_us));
}
