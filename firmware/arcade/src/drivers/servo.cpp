#include "servo.h"

#define TICKS_PER_US 2
#define ROUND_US 20000
// Between two pulses. It is longer than all other interrupts together, so that no edge is missed.
#define GAP_US 100

static volatile uint16_t widths_us[PIN_COUNT - SERVO_FIRST_PIN];
static uint8_t servo_count;
static bool is_resting;

// The pin whose turn it is. PIN_COUNT stands for the rest at the end of a round.
static volatile uint8_t turn;
static volatile bool is_high;
static uint16_t round_left_us;

static volatile uint16_t &width_at(uint8_t pin) { return widths_us[pin - SERVO_FIRST_PIN]; }

static void come_back_in(uint16_t us) {
  OCR1A += us * TICKS_PER_US;
  round_left_us = round_left_us > us ? round_left_us - us : 0;
}

static void pass_turn_to(uint8_t pin) {
  while (pin < PIN_COUNT && !width_at(pin)) pin++;
  turn = pin;
  come_back_in(pin < PIN_COUNT ? GAP_US : max(round_left_us, GAP_US));
}

// Both edges of a pulse take the same way to digitalWrite(), so its delay does not change the width.
ISR(TIMER1_COMPA_vect) {
  const uint8_t pin = turn;
  if (pin == PIN_COUNT) {
    round_left_us = ROUND_US;
    return pass_turn_to(SERVO_FIRST_PIN);
  }
  const uint16_t width_us = width_at(pin);
  if (width_us) digitalWrite(pin, is_high = !is_high);
  if (is_high) come_back_in(width_us);
  else pass_turn_to(pin + 1);
}

// Returns with interrupts off, at a moment when the pin has no pulse. PIN_COUNT stands for any pin.
static void wait_for_gap(uint8_t pin) {
  for (;;) {
    while (is_high && (pin == PIN_COUNT || pin == turn)) continue;
    noInterrupts();
    if (!is_high || (pin != PIN_COUNT && pin != turn)) return;
    interrupts();
  }
}

static void start_rounds() {
  turn = PIN_COUNT;
  TCCR1A = 0;
  TCCR1B = bit(CS11);
  OCR1A = TCNT1 + GAP_US * TICKS_PER_US;
  TIFR1 = bit(OCF1A);
  TIMSK1 = bit(OCIE1A);
}

// As the Arduino core sets it up, for analogWrite().
static void give_timer_back() {
  TIMSK1 = 0;
  TCCR1B = bit(CS11) | bit(CS10);
  TCCR1A = bit(WGM10);
  TCNT1 = 0;
}

void servo_turn(uint8_t pin, uint8_t degrees) {
  servo_set_width(pin, SERVO_MIN_US + (uint32_t)degrees * (SERVO_MAX_US - SERVO_MIN_US) / SERVO_MAX_DEGREES);
}

void servo_set_width(uint8_t pin, uint16_t us) {
  const bool is_new = !width_at(pin);
  if (is_new) {
    digitalWrite(pin, LOW);
    pinMode(pin, OUTPUT);
  }
  noInterrupts();
  width_at(pin) = us;
  if (is_new && servo_count++ == 0 && !is_resting) start_rounds();
  interrupts();
}

uint16_t servo_width_of(uint8_t pin) { return width_at(pin); }

bool servo_has_timer() { return servo_count > 0; }

void servo_stop(uint8_t pin) {
  if (!width_at(pin)) return;
  wait_for_gap(pin);
  width_at(pin) = 0;
  if (--servo_count == 0) give_timer_back();
  interrupts();
}

void servo_pause(bool is_paused) {
  if (is_paused == is_resting) return;
  is_resting = is_paused;
  if (servo_count == 0) return;
  wait_for_gap(PIN_COUNT);
  if (is_paused) TIMSK1 = 0;
  else start_rounds();
  interrupts();
}
