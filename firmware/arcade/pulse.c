#include "pulse.h"

#include "pins.h"
#include "power.h"

#define STEP_MS 4
#define MIN_PERIOD_MS 100
#define PULSE_COUNT 6

typedef struct {
  uint16_t period_ms;  // zero when stopped
  uint16_t phase;      // wraps once a period
  uint16_t step;
} Pulse;

static const uint8_t pwm_pins[PULSE_COUNT] = {3, 5, 6, 9, 10, 11};
static Pulse pulses[PULSE_COUNT];
static uint8_t owed_ms;

static Pulse *pulse_of(uint8_t pin) {
  uint8_t i = 0;
  while (pwm_pins[i] != pin) i++;
  return &pulses[i];
}

// 3/4 x^2 + 1/4 x^3 is within 1% of full scale of x^2.2.
static uint8_t gamma_corrected(uint8_t lightness) {
  const uint16_t square = (uint16_t)lightness * (lightness + 1);
  const uint16_t cube = (square >> 8) * (lightness + 1);
  return (square - square / 4 + cube / 4) >> 8;
}

void pulse_poll(uint8_t elapsed_ms) {
  owed_ms += elapsed_ms;
  if (owed_ms < STEP_MS) return;
  owed_ms -= STEP_MS;
  if (!power_is_awake()) return;

  for (uint8_t i = 0; i < PULSE_COUNT; i++) {
    Pulse *pulse = &pulses[i];
    if (!pulse->period_ms) continue;
    pulse->phase += pulse->step;
    const uint8_t ramp = pulse->phase >> 7;
    analogWrite(pwm_pins[i], gamma_corrected(pulse->phase & 0x8000 ? 255 - ramp : ramp));
  }
}

void pulse_start(uint8_t pin, uint16_t period_ms) {
  if (!pins_supports(pin, MODE_PWM) || period_ms < MIN_PERIOD_MS) return;
  pins_set_mode(pin, MODE_PWM);
  pins_write_pwm(pin, 0);
  *pulse_of(pin) = (Pulse){period_ms, 0, 0xFFFF / (period_ms / STEP_MS)};
}

void pulse_stop(uint8_t pin) { pulse_of(pin)->period_ms = 0; }

uint16_t pulse_digest(uint16_t digest) {
  for (uint8_t i = 0; i < PULSE_COUNT; i++) digest = digest_add(digest, pulses[i].period_ms);
  return digest;
}
