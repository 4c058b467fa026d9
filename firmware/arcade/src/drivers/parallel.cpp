#include "parallel.h"

#include "lcd.h"
#include "timer.h"

// The datasheet's 37 us and 100 us, for a controller whose clock is as slow as it may be.
#define BYTE_US 60
#define NIBBLE_US 150

enum Line : uint8_t { RS, E, D4 };

static uint8_t pins[PARALLEL_PIN_COUNT];
static Timer pause;

// E has to be high for 0.45 us, and a digitalWrite() takes longer than that.
static void send_nibble(uint8_t nibble) {
  for (uint8_t i = 0; i < 4; i++) digitalWrite(pins[D4 + i], bitRead(nibble, i));
  digitalWrite(pins[E], HIGH);
  digitalWrite(pins[E], LOW);
}

static void send(LcdWrite write) {
  digitalWrite(pins[RS], write.kind == LCD_CHARACTER);
  send_nibble(write.value >> 4);
  if (write.kind != LCD_NIBBLE) send_nibble(write.value);
  // Too short for a timer.
  delayMicroseconds(write.kind == LCD_NIBBLE ? NIBBLE_US : BYTE_US);
  timer_start(&pause, write.wait_ms);
}

void parallel_begin(const uint8_t new_pins[PARALLEL_PIN_COUNT]) {
  memcpy(pins, new_pins, sizeof pins);
  for (uint8_t pin : pins) {
    digitalWrite(pin, LOW);
    pinMode(pin, OUTPUT);
  }
  lcd_restart();
  lcd_set_state(LCD_RESTING);  // a write is on the glass as soon as it is sent
  timer_start(&pause, HD44780_POWER_UP_MS);
}

void parallel_end() {
  for (uint8_t pin : pins) pinMode(pin, INPUT);
}

bool parallel_poll() {
  if (timer_is_running(&pause)) return false;
  const LcdWrite write = lcd_take_write();
  // The backlight is wired to 5 V.
  if (write.kind != LCD_NOTHING && write.kind != LCD_LIGHT) send(write);
  return lcd_has_work();
}
