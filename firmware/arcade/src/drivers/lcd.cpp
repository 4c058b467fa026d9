#include "lcd.h"

#define NO_CELL 0xFF
#define NO_LIGHT_SENT 0xFF

static LcdState state;
static uint8_t start_step, cursor;
static uint8_t wanted[LCD_CELLS];
static uint8_t unsent[LCD_CELLS / 8];  // a bit for each cell
static bool may_differ, wants_light;
static uint8_t sent_light;

static void mark_unsent(uint8_t cell) {
  unsent[cell / 8] |= 1 << cell % 8;
  may_differ = true;
}

// Searching on from the cursor saves moves, and leaves no cell waiting for ever.
static uint8_t next_differing_cell() {
  uint8_t cell = cursor == NO_CELL ? 0 : cursor;
  for (uint8_t i = 0; i <= sizeof unsent; i++) {
    for (uint8_t bits = unsent[cell / 8] >> cell % 8; bits; bits >>= 1, cell++) {
      if (bits & 1) return cell;
    }
    cell = (cell | 7) + 1;  // on to the next byte
    if (cell == LCD_CELLS) cell = 0;
  }
  return NO_CELL;
}

static LcdWrite draw_a_little() {
  uint8_t cell = next_differing_cell();
  may_differ = cell != NO_CELL;
  if (!may_differ) return {LCD_NOTHING, 0, 0};
  if (cell == cursor + 1) cell = cursor;  // writing one cell again is quicker than moving past it
  if (cell != cursor) return hd44780_move_to(cursor = cell);
  unsent[cell / 8] &= ~(1 << cell % 8);
  if (++cursor == LCD_CELLS) cursor = 0;
  return {LCD_CHARACTER, wanted[cell], 0};
}

static LcdWrite start_a_little() {
  if (start_step == HD44780_START_STEPS - 1) {
    // The glass is blank now.
    memset(unsent, 0, sizeof unsent);
    for (uint8_t cell = 0; cell < LCD_CELLS; cell++) {
      if (wanted[cell] != ' ') mark_unsent(cell);
    }
    cursor = NO_CELL;
  }
  return hd44780_start_step(start_step++);
}

void lcd_clear() {
  for (uint8_t cell = 0; cell < LCD_CELLS; cell++) lcd_put(cell, ' ');
}

void lcd_put(uint8_t cell, uint8_t character) {
  if (cell >= LCD_CELLS || wanted[cell] == character) return;
  wanted[cell] = character;
  mark_unsent(cell);
}

uint8_t lcd_get(uint8_t cell) { return wanted[cell]; }

void lcd_set_backlight(bool is_on) { wants_light = is_on; }

bool lcd_is_in_use() { return state != LCD_OFF; }

bool lcd_is_drawn() { return state < LCD_SENDING || (state == LCD_RESTING && !lcd_has_work()); }

void lcd_set_state(LcdState new_state) { state = new_state; }

void lcd_restart() {
  start_step = 0;
  sent_light = NO_LIGHT_SENT;
}

bool lcd_is_started() { return start_step == HD44780_START_STEPS; }

bool lcd_has_work() { return !lcd_is_started() || may_differ || sent_light != wants_light; }

LcdWrite lcd_take_write() {
  if (!lcd_is_started()) return start_a_little();
  if (sent_light != wants_light) return {LCD_LIGHT, sent_light = wants_light, 0};
  return may_differ ? draw_a_little() : LcdWrite{LCD_NOTHING, 0, 0};
}
