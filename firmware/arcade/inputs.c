#include "inputs.h"

#include "pins.h"
#include "serial.h"

#define BOUNCE_MS 15
#define PORT_COUNT 3

// The three bytes of each are Firmata's ports.
static PinSet watched, pulled_up, levels, bouncing;
static Edges edges;

static uint8_t bounce_left_ms[PIN_COUNT];
static uint8_t reported_ports, unsent_ports;
static volatile bool interrupted;

ISR(PCINT0_vect) { interrupted = true; }
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));

// All pins at one instant, which eighteen calls of digitalRead could not give.
static PinSet read_pins(void) {
  const uint8_t analog_pins = PINC;
  const uint8_t pins_8_to_15 = (PINB & 0x3F) | analog_pins << 6;
  return PIND | (uint16_t)pins_8_to_15 << 8 | (PinSet)(analog_pins >> 2) << 16;
}

static void time_bounces(PinSet changed, uint8_t elapsed_ms) {
  PinSet mask = 1;
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++, mask <<= 1) {
    if (changed & mask) {
      bounce_left_ms[pin] = BOUNCE_MS;
      unsent_ports |= 1 << pin / 8;
    } else if (bounce_left_ms[pin] > elapsed_ms) {
      bounce_left_ms[pin] -= elapsed_ms;
    } else {
      bouncing &= ~mask;
    }
  }
  bouncing |= changed;
}

static void send_ports(void) {
  PinSet rest = levels & watched;
  for (uint8_t port = 0; port < PORT_COUNT; port++, rest >>= 8) {
    if (!(unsent_ports & reported_ports & 1 << port)) continue;
    serial_write(DIGITAL_MESSAGE | port);
    serial_write_14bit(rest & 0xFF);
  }
  unsent_ports = 0;
}

void inputs_reset(void) { reported_ports = 0; }

void inputs_poll(uint8_t elapsed_ms) {
  interrupted = false;
  const PinSet changed = (read_pins() ^ levels) & watched & ~bouncing;
  if (changed) {
    levels ^= changed;
    edges.changed |= changed;
    edges.pressed |= changed & (levels ^ pulled_up);
  }
  if (changed || (bouncing && elapsed_ms)) time_bounces(changed, elapsed_ms);
  if (unsent_ports && serial_ready()) send_ports();
}

void inputs_watch(uint8_t pin, uint8_t mode) {
  const PinSet mask = (PinSet)1 << pin;
  watched &= ~mask;
  pulled_up &= ~mask;
  if (mode == MODE_PULLUP) pulled_up |= mask;
  if (mode == MODE_PULLUP || mode == MODE_INPUT) {
    delayMicroseconds(20);  // a pull-up has to charge the wire
    watched |= mask;
    levels = (levels & ~mask) | (read_pins() & mask);
    unsent_ports |= 1 << pin / 8;
  }
  inputs_interrupt_on(watched);
}

void inputs_report(uint8_t port, bool enabled) {
  if (port >= PORT_COUNT) return;
  bitWrite(reported_ports, port, enabled);
  unsent_ports |= 1 << port;
}

void inputs_interrupt_on(PinSet pins) {
  const uint8_t pins_8_to_15 = pins >> 8;
  PCMSK2 = pins;
  PCMSK0 = pins_8_to_15 & 0x3F;
  PCMSK1 = pins_8_to_15 >> 6 | (uint8_t)(pins >> 16) << 2;
  PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2);
}

PinSet inputs_watched(void) { return watched; }

bool inputs_pending(void) { return interrupted || (unsent_ports && serial_ready()); }

bool inputs_bouncing(void) { return bouncing; }

bool inputs_any_pressed(void) { return (levels ^ pulled_up) & watched; }

Edges inputs_take_edges(void) {
  const Edges taken = edges;
  edges = (Edges){0, 0};
  return taken;
}

uint16_t inputs_digest(uint16_t digest) { return digest_add(digest, reported_ports); }
