#include "watch.h"

#include "events.h"
#include "log.h"

#define WATCHED_MS 2000
#define VALUES_PAUSE_MS 50
#define FIRST_LETTER 'h'

// Firmata's question for the version, with which the arcade greets every board.
#define GREETING 0xF9

uint8_t watch_questions;
static PGM_P sketch_name;
static bool is_on, has_told_name;
static uint16_t asked_at_ms;
static __uint24 order_number;
static char order_sign;  // 0 while the digits are coming

static void hear(uint8_t byte) {
  if (order_sign) order_number = order_sign = 0;
  if (isdigit(byte)) {
    order_number = order_number * 10 + (byte - '0');
  } else if (byte == GREETING) {
    bitSet(watch_questions, ASK_NAME);
  } else if (byte >= FIRST_LETTER && byte <= FIRST_LETTER + ASK_NAME) {
    bitSet(watch_questions, byte - FIRST_LETTER);
    if (!has_told_name) bitSet(watch_questions, ASK_NAME);  // so the arcade learns of a restart
    is_on = true;
    asked_at_ms = millis();
  }
  if (!isdigit(byte)) order_sign = byte;
}

static uint8_t duty_if(uint8_t is_connected, uint8_t duty) { return is_connected ? duty : 0; }

// In hex: the levels of the three ports, and the duty of the pins 3, 5, 6, 9, 10 and 11.
static __attribute__((noinline)) void tell_pins() {
  const uint8_t bytes[] = {PINC, PINB, PIND,
                           duty_if(TCCR2A & bit(COM2B1), OCR2B),  duty_if(TCCR0A & bit(COM0B1), OCR0B),
                           duty_if(TCCR0A & bit(COM0A1), OCR0A),  duty_if(TCCR1A & bit(COM1A1), OCR1AL),
                           duty_if(TCCR1A & bit(COM1B1), OCR1BL), duty_if(TCCR2A & bit(COM2A1), OCR2A)};
  char text[2 * sizeof bytes + 1] = "";
  for (uint8_t i = 0; i < 2 * sizeof bytes; i++) {
    const uint8_t digit = i % 2 ? bytes[i / 2] % 16 : bytes[i / 2] / 16;
    text[i] = digit < 10 ? '0' + digit : 'a' + digit - 10;
  }
  log_text(PSTR("pins "), text);
}

void watch_begin_as(PGM_P name) { sketch_name = name; }

void watch_poll() {
  if (events_are_urgent()) return;
  if (Serial.available()) {
    hear(Serial.read());
    events_need_pass();
  }
  if (watch_asks_for(ASK_NAME)) {
    log_flash_text(PSTR("sketch "), sketch_name);
    has_told_name = true;
  }
  if (!is_on) return;
  if (watch_asks_for(ASK_PINS)) tell_pins();
  is_on = (uint16_t)((uint16_t)millis() - asked_at_ms) < WATCHED_MS;
  events_need_clock();
}

bool watch_is_on() { return is_on; }

bool watch_take_question(uint8_t question) {
  if (events_are_urgent() || !log_is_empty()) return false;
  watch_questions &= ~question;
  return true;
}

uint32_t watch_take_order(char sign) {
  if (order_sign != sign) return 0;
  order_sign = ' ';
  return order_number;
}

static uint8_t value_turn;
static uint16_t values_told_at_ms;

bool watch_wants_value(uint8_t turn) {
  if (turn != value_turn || (uint16_t)((uint16_t)millis() - values_told_at_ms) < VALUES_PAUSE_MS) return false;
  if (events_are_urgent() || !log_is_empty()) return false;
  value_turn++;
  return true;
}

void watch_end_values() {
  log_plain("flow.");
  value_turn = 0;
  values_told_at_ms = millis();
}
