#include "pins.h"

#include "analog.h"
#include "inputs.h"
#include "keypad.h"
#include "pulse.h"
#include "serial.h"
#include "speaker.h"

static uint8_t modes[PIN_COUNT];
static uint8_t values[PIN_COUNT];

static void drive(uint8_t pin, uint8_t value) {
  if (modes[pin] == MODE_OUTPUT) digitalWrite(pin, value);
  if (modes[pin] == MODE_PWM) analogWrite(pin, value);
}

void pins_reset(void) {
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++) pins_set_mode(pin, MODE_UNUSED);
}

bool pins_supports(uint8_t pin, uint8_t mode) {
  if (pin < FIRST_FREE_PIN || pin >= PIN_COUNT) return false;
  if (mode == MODE_ANALOG) return pin >= A0;
  if (mode == MODE_PWM) return digitalPinHasPWM(pin);
  if (mode == MODE_I2C) return pin == SDA || pin == SCL;
  return mode == MODE_INPUT || mode == MODE_PULLUP || mode == MODE_OUTPUT || mode == MODE_UNUSED;
}

bool pins_has_mode(uint8_t pin, uint8_t mode) { return pin < PIN_COUNT && modes[pin] == mode; }

void pins_set_mode(uint8_t pin, uint8_t mode) {
  if (!pins_supports(pin, mode) || modes[pin] == mode) return;
  if (modes[pin] == MODE_PWM) pulse_stop(pin);
  if (modes[pin] == MODE_OUTPUT || modes[pin] == MODE_PULLUP) {
    // These two drive pins by themselves, and this one may be theirs.
    keypad_configure(NULL, 0);
    speaker_stop();
  }
  drive(pin, 0);
  modes[pin] = mode;
  values[pin] = 0;

  const bool is_output = mode == MODE_OUTPUT || mode == MODE_PWM;
  pinMode(pin, mode == MODE_PULLUP || mode == MODE_I2C ? INPUT_PULLUP : INPUT);
  if (is_output) pinMode(pin, OUTPUT);  // by way of INPUT, or a pull-up would start it high
  inputs_watch(pin, mode);
  if (pin >= A0) analog_report(pin - A0, mode == MODE_ANALOG);
}

void pins_write(uint8_t pin, bool high) {
  if (!pins_has_mode(pin, MODE_OUTPUT)) return;
  drive(pin, values[pin] = high);
}

void pins_write_port(uint8_t port, uint8_t levels) {
  for (uint8_t bit = 0; bit < 8; bit++, levels >>= 1) pins_write(port * 8 + bit, levels & 1);
}

void pins_write_pwm(uint8_t pin, uint16_t duty) {
  if (!pins_has_mode(pin, MODE_PWM)) return;
  pulse_stop(pin);
  drive(pin, values[pin] = min(duty, 255));
}

void pins_send_state(uint8_t pin) {
  if (pin >= PIN_COUNT) return;
  serial_begin_sysex(PIN_STATE_RESPONSE);
  serial_write(pin);
  serial_write(modes[pin] == MODE_UNUSED ? MODE_INPUT : modes[pin]);
  serial_write_14bit(modes[pin] == MODE_PULLUP ? 1 : values[pin]);
  serial_end_sysex();
}

void pins_suspend(bool suspended) {
  speaker_stop();
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++) drive(pin, suspended ? 0 : values[pin]);
}

uint16_t pins_digest(uint16_t digest) {
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++)
    digest = digest_add(digest, modes[pin] << 8 | values[pin]);
  return digest;
}
