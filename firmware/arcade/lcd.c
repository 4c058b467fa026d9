#include "lcd.h"

#include "hd44780.h"
#include "i2c.h"
#include "serial.h"
#include "twi.h"

#define POWER_UP_MS 50
#define RETRY_MS 500
#define NO_CURSOR 0xFF

static enum { OFF, MISSING, PROBING, STARTING, RUNNING } __attribute__((packed)) state;
static uint8_t frame[ARCADE_LCD_CELLS], dirty[ARCADE_LCD_CELLS / 8], dirty_count;
static uint8_t cursor, step;
static uint16_t pause_ms, power_up_left_ms = POWER_UP_MS;
static bool wants_light, is_suspended, was_missing;

static void set_dirty(uint8_t cell) {
  const uint8_t mask = 1 << cell % 8;
  if (!(dirty[cell / 8] & mask)) dirty_count++;
  dirty[cell / 8] |= mask;
}

// Searching on from the cursor saves address commands, and starves no cell.
static uint8_t take_dirty_cell(void) {
  uint8_t cell = cursor == NO_CURSOR ? 0 : cursor;
  while (!(dirty[cell / 8] & 1 << cell % 8)) {
    cell = dirty[cell / 8] ? cell + 1 : (cell | 7) + 1;
    if (cell == ARCADE_LCD_CELLS) cell = 0;
  }
  dirty[cell / 8] &= ~(1 << cell % 8);
  dirty_count--;
  return cell;
}

static void draw_next_cell(void) {
  const uint8_t cell = take_dirty_cell();
  if (cell != cursor) hd44780_move_to(cell);
  hd44780_write(frame[cell]);
  cursor = cell + 1 == ARCADE_LCD_CELLS ? 0 : cell + 1;
}

static bool light_is_due(void) { return hd44780_is_lit() != (wants_light && !is_suspended); }

static void go_missing(void) {
  if (!was_missing) serial_send_sysex(ARCADE_LCD_SETUP, 0);
  was_missing = true;
  state = MISSING;
  pause_ms = RETRY_MS;
}

// The backpack comes with either of two chips, which differ in their address.
static void probe(void) {
  static const uint8_t addresses[] = {0x27, 0x3F};
  if (step && !hd44780_failed()) {
    serial_send_sysex(ARCADE_LCD_SETUP, addresses[step - 1]);
    pause_ms = was_missing ? POWER_UP_MS : 0;
    was_missing = false;
    state = STARTING;
    step = 0;
  } else if (step < sizeof addresses) {
    hd44780_probe(addresses[step++]);
  } else {
    go_missing();
  }
}

static void start_up(void) {
  if (step < HD44780_START_STEPS) {
    pause_ms = hd44780_start_step(step++);
    return;
  }
  for (uint8_t cell = 0; cell < ARCADE_LCD_CELLS; cell++)
    if (frame[cell] != ' ') set_dirty(cell);
  cursor = NO_CURSOR;
  state = RUNNING;
}

void lcd_reset(void) {
  state = OFF;
  memset(frame, ' ', sizeof frame);
  memset(dirty, 0, sizeof dirty);
  dirty_count = 0;
  wants_light = was_missing = false;
}

void lcd_poll(uint8_t elapsed_ms) {
  count_down(&power_up_left_ms, elapsed_ms);
  if (state == OFF || i2c_wants_bus()) return;
  if (pause_ms && (twi_busy() || !count_down(&pause_ms, elapsed_ms))) return;

  if (state == MISSING) {
    state = PROBING;
    step = 0;
  } else if (state == PROBING || hd44780_failed()) {
    if (twi_busy() || !serial_ready()) return;
    if (state == PROBING) probe();
    else go_missing();
  } else if (twi_room() < HD44780_ROOM_NEEDED) {
    return;
  } else if (state == STARTING) {
    start_up();
  } else if (light_is_due()) {
    hd44780_toggle_light();
  } else if (dirty_count) {
    draw_next_cell();
  }
}

void lcd_setup(bool backlight) {
  wants_light = backlight;
  if (state != OFF) return;
  twi_begin();
  state = MISSING;
  pause_ms = power_up_left_ms;
}

bool lcd_in_use(void) { return state != OFF; }

void lcd_put(uint8_t cell, uint8_t code) {
  if (cell >= ARCADE_LCD_CELLS || frame[cell] == code) return;
  frame[cell] = code;
  set_dirty(cell);
}

void lcd_suspend(bool suspended) { is_suspended = suspended; }

bool lcd_is_drawn(void) {
  if (state == OFF || was_missing) return true;
  return state == RUNNING && !dirty_count && !light_is_due() && !twi_busy() && !hd44780_failed();
}

uint16_t lcd_digest(uint16_t digest) {
  for (uint8_t cell = 0; cell < ARCADE_LCD_CELLS; cell++) digest = digest_add(digest, frame[cell]);
  return digest_add(digest, lcd_in_use() + wants_light);
}
