#include "power.h"

#include <avr/sleep.h>

#include "handshake.h"
#include "inputs.h"
#include "lcd.h"
#include "pins.h"
#include "serial.h"
#include "twi.h"

#define RX_PIN_MASK 1

// Longer than a contact bounces, so that all of the waking press is reported before the waking.
#define SETTLE_MS 20

static enum { AWAKE, DOZING, ASLEEP, STIRRING } __attribute__((packed)) state;
static PinSet wake_pins;
static uint16_t settle_left_ms;

static void suspend(bool suspended) {
  pins_suspend(suspended);
  lcd_suspend(suspended);
}

static void wake(uint8_t cause) {
  suspend(false);
  // The bytes that woke the chip are lost, and may have been a client's only greeting.
  if (cause == ARCADE_POWER_AWAKE) handshake_announce();
  serial_send_sysex(ARCADE_POWER, cause);
  state = AWAKE;
}

// Returns false, without sleeping, if there is work already.
static bool sleep_in(uint8_t mode) {
  set_sleep_mode(mode);
  noInterrupts();
  const bool is_free = !inputs_pending() && !serial_has_input();
  if (is_free) {
    sleep_enable();
    interrupts();  // takes effect after the next instruction, so no interrupt slips in between
    sleep_cpu();
    sleep_disable();
  }
  interrupts();
  return is_free;
}

static void power_down(void) {
  inputs_interrupt_on(wake_pins | RX_PIN_MASK);
  ADCSRA &= ~_BV(ADEN);
  if (sleep_in(SLEEP_MODE_PWR_DOWN)) {
    state = STIRRING;
    settle_left_ms = SETTLE_MS;
  }
  ADCSRA |= _BV(ADEN);
  inputs_interrupt_on(inputs_watched());
}

static void step_towards_sleep(void) {
  const Edges edges = inputs_take_edges();
  if (edges.pressed & wake_pins) {
    wake(ARCADE_POWER_PRESSED);
  } else if (state == STIRRING) {
    // With no edge on a pin it was the serial line. A release alone wakes nothing.
    if (edges.changed & wake_pins) state = ASLEEP;
    else wake(ARCADE_POWER_AWAKE);
  } else if (!lcd_is_drawn() || twi_busy() || inputs_bouncing()) {
    return;
  } else if (state == DOZING) {
    serial_send_sysex(ARCADE_POWER, ARCADE_POWER_ASLEEP);
    state = ASLEEP;
  } else if (serial_drained()) {
    power_down();
  }
}

void power_poll(uint8_t elapsed_ms) {
  if (state != AWAKE && count_down(&settle_left_ms, elapsed_ms) && serial_ready())
    step_towards_sleep();
  sleep_in(SLEEP_MODE_IDLE);
}

void power_sleep(PinSet pins) {
  wake_pins = pins & inputs_watched();
  inputs_take_edges();
  suspend(true);
  settle_left_ms = 0;
  state = DOZING;
}

bool power_wake(void) {
  if (state == AWAKE) return false;
  wake(ARCADE_POWER_AWAKE);
  return true;
}

bool power_is_awake(void) { return state == AWAKE; }
