#include "pins.h"

#include "line.h"
#include "protocol.h"
#include "readings.h"
#include "servos.h"
#include "src/drivers/analog.h"
#include "src/drivers/inputs.h"
#include "src/drivers/keypad.h"
#include "src/drivers/pulse.h"
#include "src/drivers/speaker.h"

static uint8_t modes[PIN_COUNT];
static uint8_t values[PIN_COUNT];

// Outputs that have no value yet. For the arcade they stay inputs until then, since a relay may close on low.
static PinSet undriven;

static bool is_undriven(uint8_t pin) { return undriven && undriven & pin_set_of(pin); }

static bool has_lost_pwm(uint8_t pin) { return (pin == 9 || pin == 10) && servo_has_timer(); }

// The level is set first, so that the pin never has another.
static void drive(uint8_t pin) {
  if (modes[pin] == MODE_OUTPUT || (modes[pin] == MODE_PWM && values[pin] == 255)) digitalWrite(pin, values[pin]);
  else if (modes[pin] == MODE_PWM && has_lost_pwm(pin)) digitalWrite(pin, values[pin] >= 128);
  else if (modes[pin] == MODE_PWM) analogWrite(pin, values[pin]);
}

static void start_driving(uint8_t pin) {
  drive(pin);
  if (!is_undriven(pin)) return;
  pinMode(pin, OUTPUT);
  undriven &= ~pin_set_of(pin);
}

// The pin floats before its PWM is turned off, and so does not go low.
static void let_go(uint8_t pin) {
  pinMode(pin, INPUT);
  if (modes[pin] == MODE_PWM) digitalWrite(pin, LOW);
}

// The servos have taken the timer of D9 and D10, or given it back.
static void follow_timer() {
  for (uint8_t pin = 9; pin <= 10; pin++) {
    if (modes[pin] != MODE_PWM || is_undriven(pin)) continue;
    if (has_lost_pwm(pin)) pulse_stop(pin);
    drive(pin);
  }
}

static void leave_mode(uint8_t pin) {
  const uint8_t mode = modes[pin];
  if (mode == MODE_PWM) pulse_stop(pin);
  if (mode == MODE_SERVO) {
    servo_stop(pin);
    follow_timer();
  }
  if (mode == MODE_ANALOG) analog_ignore(pin - A0);
  if (mode == MODE_INPUT || mode == MODE_PULLUP) inputs_ignore(pin);
  if (mode == MODE_OUTPUT || mode == MODE_PULLUP) {
    // These two drive pins by themselves, and this one may be theirs.
    keypad_end();
    speaker_stop();
  }
  let_go(pin);
  values[pin] = 0;
  if (undriven) undriven &= ~pin_set_of(pin);
}

static void enter_mode(uint8_t pin, uint8_t mode) {
  modes[pin] = mode;
  if (mode == MODE_OUTPUT || mode == MODE_PWM) {
    if (readings_are_checked()) undriven |= pin_set_of(pin);
    else pinMode(pin, OUTPUT);
  }
  if (mode == MODE_SERVO) {
    undriven |= pin_set_of(pin);
    servos_set_range(pin, SERVO_MIN_US, SERVO_MAX_US);
  }
  if (mode == MODE_I2C) pinMode(pin, INPUT_PULLUP);
  if (mode == MODE_ANALOG) analog_watch(pin - A0);
  if (mode == MODE_INPUT || mode == MODE_PULLUP) {
    inputs_watch(pin, mode == MODE_PULLUP);
    readings_resend(pin);
  }
}

void pins_reset() {
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++) pins_set_mode(pin, MODE_UNUSED);
}

bool pins_supports(uint8_t pin, uint8_t mode) {
  if (pin < FIRST_FREE_PIN || pin >= PIN_COUNT) return false;
  if (mode == MODE_ANALOG) return pin >= A0;
  if (mode == MODE_PWM) return digitalPinHasPWM(pin);
  if (mode == MODE_I2C) return pin == SDA || pin == SCL;
  return mode == MODE_INPUT || mode == MODE_PULLUP || mode == MODE_OUTPUT || mode == MODE_SERVO || mode == MODE_UNUSED;
}

void pins_set_mode(uint8_t pin, uint8_t mode) {
  if (!pins_supports(pin, mode) || modes[pin] == mode) return;
  leave_mode(pin);
  enter_mode(pin, mode);
}

uint8_t pins_mode_of(uint8_t pin) { return pin < PIN_COUNT ? modes[pin] : MODE_UNUSED; }

uint8_t pins_value_of(uint8_t pin) { return values[pin]; }

bool pins_all_have_values() { return !undriven; }

void pins_use_bus() {
  pins_set_mode(SDA, MODE_I2C);
  pins_set_mode(SCL, MODE_I2C);
}

void pins_write(uint8_t pin, bool is_high) {
  if (pins_mode_of(pin) != MODE_OUTPUT) return;
  values[pin] = is_high;
  start_driving(pin);
}

void pins_write_port(uint8_t port, uint8_t levels) {
  for (uint8_t i = 0; i < 8; i++) pins_write(port * 8 + i, bitRead(levels, i));
}

void pins_write_analog(uint8_t pin, uint16_t value) {
  const uint8_t mode = pins_mode_of(pin);
  if (mode != MODE_PWM && mode != MODE_SERVO) return;
  values[pin] = min(value, 255);
  if (mode == MODE_PWM) {
    pulse_stop(pin);
  } else {
    servos_write(pin, value);
    follow_timer();
  }
  start_driving(pin);
}

void pins_set_up_servo(uint8_t pin, uint16_t min_us, uint16_t max_us) {
  if (!pins_supports(pin, MODE_SERVO)) return;
  pins_set_mode(pin, MODE_SERVO);
  servos_set_range(pin, min_us, max_us);
}

void pins_pulse(uint8_t pin, uint16_t period_ms) {
  if (!pins_supports(pin, MODE_PWM) || has_lost_pwm(pin) || period_ms < PULSE_MIN_PERIOD_MS) return;
  pins_set_mode(pin, MODE_PWM);
  values[pin] = 0;
  start_driving(pin);
  pulse_start(pin, period_ms);
}

void pins_report_analog(uint8_t channel, bool is_on) {
  if (channel >= ANALOG_CHANNELS) return;
  // Clients count on the analog pins being analog from the start.
  if (is_on && pins_mode_of(A0 + channel) == MODE_UNUSED) pins_set_mode(A0 + channel, MODE_ANALOG);
  if (is_on) analog_watch(channel);
  else analog_ignore(channel);
}

void pins_send_state(uint8_t pin) {
  if (pin >= PIN_COUNT) return;
  line_begin_sysex(PIN_STATE_RESPONSE);
  line_write(pin);
  line_write(modes[pin] == MODE_UNUSED ? MODE_INPUT : modes[pin]);
  if (modes[pin] == MODE_SERVO && values[pin] > SERVO_MAX_DEGREES) line_write_pair(servo_width_of(pin));
  else line_write_pair(modes[pin] == MODE_PULLUP ? 1 : values[pin]);
  line_end_sysex();
}

void pins_suspend(bool is_suspended) {
  speaker_stop();
  pulse_pause(is_suspended);
  servo_pause(is_suspended);
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++) {
    const bool may_be_high = modes[pin] == MODE_PWM || (modes[pin] == MODE_OUTPUT && values[pin]);
    if (!may_be_high || is_undriven(pin)) continue;
    if (is_suspended) {
      let_go(pin);
    } else {
      drive(pin);
      pinMode(pin, OUTPUT);
    }
  }
}
