#include "sleep.h"

#include "../drivers/power.h"
#include "../drivers/pulse.h"
#include "events.h"
#include "log.h"
#include "rest.h"

// The bits of a timer's control register A that connect its PWM to the pins.
#define PWM_BITS 0xF0

// The core cannot tell which outputs are high or have PWM, so this is read from the registers.
struct Outputs {
  uint8_t port_b, port_c, port_d;
  uint8_t timer_0, timer_1, timer_2;
};

// A sketch with servos has the driver's function in place of this one.
__attribute__((weak)) void servo_pause(bool) {}

static Wait *sleeper;
static Outputs lit;
static bool is_dark;

// Clears these bits, and returns those of them that were set.
static uint8_t take_bits(volatile uint8_t *from, uint8_t bits) {
  const uint8_t taken = *from & bits;
  *from &= ~taken;
  return taken;
}

// A port's direction register lies just before it.
static volatile uint8_t *direction_of(volatile uint8_t *port) { return port - 1; }

// Makes the outputs that are high float, and returns them. To drive one low could close a relay.
static uint8_t let_go(volatile uint8_t *port) { return take_bits(port, take_bits(direction_of(port), *port)); }

static void drive_high(volatile uint8_t *port, uint8_t pins) {
  *port |= pins;
  *direction_of(port) |= pins;
}

static void darken() {
  if (is_dark) return;
  is_dark = true;
  pulse_pause(true);
  servo_pause(true);
  lit = {let_go(&PORTB),               let_go(&PORTC),               let_go(&PORTD),
         take_bits(&TCCR0A, PWM_BITS), take_bits(&TCCR1A, PWM_BITS), take_bits(&TCCR2A, PWM_BITS)};
}

// This also runs for the moment of each event during sleep, since the game may set an LED in it.
static void light_up() {
  if (!is_dark) return;
  is_dark = false;
  drive_high(&PORTB, lit.port_b);
  drive_high(&PORTC, lit.port_c);
  drive_high(&PORTD, lit.port_d);
  TCCR0A |= lit.timer_0;
  TCCR1A |= lit.timer_1;
  TCCR2A |= lit.timer_2;
}

static void wake() {
  power_wake();
  light_up();
  pulse_pause(false);
  servo_pause(false);
  rest_is_sleep = false;
  rest_prepare_with(NULL);
  log_plain("awake");
}

static void wake_if_called_off() {
  if (!power_is_awake() && !wait_is_running(sleeper)) wake();
}

static void before_event() {
  wake_if_called_off();
  light_up();
}

static void before_rest(bool is_quiet) {
  wake_if_called_off();
  if (power_is_awake()) return;
  darken();
  // A keypad needs a moment to find the key that is waking the chip.
  if (rest_is_sleep && inputs_are_bouncing()) return;
  const PowerEvent event = power_poll(is_quiet);
  if (event == POWER_WOKEN_BY_PRESS) wake();
  if (event == POWER_FELL_ASLEEP) {
    rest_is_sleep = true;
    log_plain("asleep");
  }
}

void sleep_start(Wait *wait, PinSet buttons) {
  sleeper = wait;
  wait_for_something(wait);
  power_sleep(buttons ? buttons : inputs_watched(), 0);
  events_announce_to(before_event);
  rest_prepare_with(before_rest);
}

bool sleep_has_ended(Wait *wait) { return wait_ends_if(wait, power_is_awake()); }

bool sleep_with_clock_has_ended(Wait *wait) {
  if (wait_is_running(wait)) events_need_clock();
  return sleep_has_ended(wait);
}

void sleep_cancel(Wait *wait) {
  if (wait_is_running(wait) && !power_is_awake()) wake();
  wait_stop(wait);
}
