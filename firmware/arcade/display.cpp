#include "display.h"

#include "exchange.h"
#include "i2c.h"
#include "line.h"
#include "pins.h"
#include "protocol.h"
#include "reports.h"
#include "src/drivers/backpack.h"
#include "src/drivers/lcd.h"
#include "src/drivers/parallel.h"
#include "src/drivers/twi.h"

#define MOST_AVOIDED 16

// The pins of a parallel LCD, or else the addresses at which no backpack is looked for.
static bool is_parallel;
static uint8_t wiring[MOST_AVOIDED], wiring_length;

static bool is_bus_wanted() { return i2c_wants_bus() || exchange_wants_bus(); }

static bool wants_light, has_work;
static BackpackEvent unsent;

static void stop() {
  if (lcd_is_in_use() && is_parallel) parallel_end();
  if (lcd_is_in_use() && !is_parallel && !is_bus_wanted()) twi_end();
  lcd_set_state(LCD_OFF);
  has_work = false;
  unsent = BACKPACK_NO_NEWS;
}

static void start() {
  if (is_parallel) {
    for (uint8_t i = 0; i < wiring_length; i++) pins_set_mode(wiring[i], MODE_UNUSED);
    parallel_begin(wiring);
  } else {
    pins_use_bus();
    backpack_begin();
    for (uint8_t i = 0; i < wiring_length; i++) backpack_avoid(wiring[i]);
  }
}

static void rewire(bool to_parallel, const uint8_t *list, uint8_t length) {
  if (to_parallel == is_parallel && length == wiring_length && memcmp(list, wiring, length) == 0) return;
  stop();
  is_parallel = to_parallel;
  wiring_length = length;
  memcpy(wiring, list, length);
}

static bool are_lcd_pins(const uint8_t *pins, uint8_t count) {
  for (uint8_t i = 0; i < count; i++) {
    if (!pins_supports(pins[i], MODE_OUTPUT)) return false;
  }
  return count == PARALLEL_PIN_COUNT;
}

void display_reset() {
  stop();
  lcd_clear();
  wants_light = false;
}

void display_command(uint8_t command, const uint8_t *data, uint8_t length) {
  if (command == ARCADE_LCD_PINS) {
    if (length == 1 && data[0] == 0) return stop();
    if (length == 0 || data[0] != length - 1 || !are_lcd_pins(data + 1, data[0])) return;
    rewire(true, data + 1, data[0]);
    display_set_up(true);
  } else {
    const uint8_t count = length > 2 ? data[1] : 0;
    if (count > MOST_AVOIDED || length != (count ? 2 + count : 1)) return;
    rewire(false, data + 2, count);
    display_set_up(data[0]);
  }
}

void display_take_text(uint8_t cell, const uint8_t *codes, uint8_t length) {
  uint8_t top_bit = 0;
  for (uint8_t i = 0; i < length; i++) {
    const bool is_prefix = codes[i] == ARCADE_LCD_ADD_128 && !top_bit;
    if (!is_prefix) lcd_put(cell++, top_bit | codes[i]);
    top_bit = is_prefix ? 0x80 : 0;
  }
}

void display_set_up(bool backlight) {
  wants_light = backlight;
  lcd_set_backlight(backlight);
  if (!lcd_is_in_use()) start();
}

// The host works out the same sum, in nodes/board/lcd-messages.ts.
uint16_t display_digest() {
  if (!lcd_is_in_use()) return 0;
  uint16_t digest = 1 + wants_light + is_parallel;
  for (uint8_t i = 0; i < wiring_length; i++) digest = digest * ARCADE_DIGEST_FACTOR + wiring[i];
  return digest;
}

void display_suspend(bool is_suspended) { lcd_set_backlight(wants_light && !is_suspended); }

static void poll_backpack() {
  if (unsent == BACKPACK_NO_NEWS) unsent = backpack_poll();
  if (unsent == BACKPACK_NO_NEWS || !line_is_ready()) return;
  const uint8_t kind = unsent == BACKPACK_LOST_POWER ? ARCADE_LCD_RESTARTED : ARCADE_LCD_SETUP;
  reports_send_value(kind, unsent == BACKPACK_MISSING ? 0 : backpack_address());
  unsent = BACKPACK_NO_NEWS;
}

void display_poll() {
  if (!lcd_is_in_use()) return;
  if (is_parallel) has_work = parallel_poll();
  else if (!is_bus_wanted()) poll_backpack();
}

bool display_has_work() { return has_work; }
