#include "screen.h"

#include "../drivers/lcd.h"
#include "../drivers/power.h"
#include "../drivers/timer.h"
#include "events.h"
#include "format.h"
#include "layout.h"
#include "log.h"
#include "watch.h"

#define PAGE_MS 2000
#define DOTS_PER_CELL HD44780_BAR_GLYPHS

static uint8_t column_count, row_count;
static char text[SCREEN_MOST_CHARACTERS + 1];
static PGM_P last_format;
static bool has_bar;
static uint8_t bar_dots;

static Layout layout;
static bool must_lay_out;
static uint8_t page;
static uint8_t next_row;  // to be put on the LCD; row_count when all are
static Timer page_timer;

static uint8_t text_rows() { return has_bar ? row_count - 1 : row_count; }

static uint8_t first_cell_of(uint8_t row) { return row % 2 * (LCD_CELLS / 2) + row / 2 * column_count; }

static __attribute__((noinline)) void turn_to(uint8_t new_page) {
  page = new_page;
  must_lay_out = true;
  next_row = 0;
  timer_start(&page_timer, PAGE_MS);
}

static void put_text(uint8_t row) {
  const bool has_text = layout.has_row && layout.page == page;
  const uint8_t length = has_text ? layout.length : 0;
  const uint8_t first = first_cell_of(row);
  for (uint8_t i = 0; i < column_count; i++) lcd_put(first + i, i < length ? layout.start[i] : ' ');
  if (has_text) layout_next(&layout);
}

// The characters 1 to 5 are bars of that many dots.
static void put_bar(uint8_t row) {
  const uint8_t first = first_cell_of(row);
  uint8_t dots_left = bar_dots;
  for (uint8_t i = 0; i < column_count; i++) {
    const uint8_t dots = min(dots_left, DOTS_PER_CELL);
    lcd_put(first + i, dots > 0 ? dots : ' ');
    dots_left -= dots;
  }
}

// One row in each pass, so that no press has to wait for a whole page.
static void put_a_little() {
  if (must_lay_out) layout_begin(&layout, text, column_count, text_rows());
  else if (layout.has_row && layout.page < page) layout_next(&layout);
  else if (next_row < text_rows()) put_text(next_row++);
  else put_bar(next_row++);
  must_lay_out = false;
  events_need_pass();
}

static uint8_t changed_page(const char *new_text) {
  Layout new_layout;
  layout_begin(&new_layout, new_text, column_count, row_count);
  if (!new_layout.is_paged) return 0;
  layout_begin(&layout, text, column_count, text_rows());
  return layout_changed_page(&layout, &new_layout);
}

// The controller's memory is two lines, whatever the size of the glass.
static __attribute__((noinline)) void tell_cells(uint8_t half) {
  char cells[2 + LCD_CELLS / 2 + 1] = {(char)('1' + half), ' '};
  for (uint8_t i = 0; i < LCD_CELLS / 2; i++) cells[2 + i] = lcd_get(half * (LCD_CELLS / 2) + i);
  log_text(PSTR("cells "), cells);
}

void screen_begin(uint8_t columns, uint8_t rows) {
  column_count = columns;
  row_count = next_row = rows;
  lcd_clear();
}

bool screen_prepare() {
  if (events_are_urgent()) return false;
  lcd_set_backlight(power_is_awake());
  if (next_row < row_count) {
    put_a_little();
    return false;
  }
  if (watch_asks_for(ASK_FIRST_CELLS)) tell_cells(0);
  if (watch_asks_for(ASK_LAST_CELLS)) tell_cells(1);

  // The layout has stopped at the first row of the next page, if there is one.
  const bool has_other_page = layout.has_row || page > 0;
  if (!has_other_page || timer_is_running(&page_timer)) return true;
  turn_to(layout.has_row ? page + 1 : 0);
  return false;
}

void screen_format(PGM_P format, ...) {
  char new_text[sizeof text];
  va_list values;
  va_start(values, format);
  size_t length = format_into(new_text, sizeof new_text, format, values);
  va_end(values);
  if (length > SCREEN_MOST_CHARACTERS) {
    fail("a text is too long for the LCD, and is cut");
    length = SCREEN_MOST_CHARACTERS;
  }
  while (length > 0 && isspace(new_text[length - 1])) length--;
  new_text[length] = '\0';

  turn_to(format == last_format ? changed_page(new_text) : 0);
  strcpy(text, new_text);
  last_format = format;
  has_bar = false;
  log_text(PSTR("lcd: "), text);
}

void screen_show_bar(float share) {
  bar_dots = ceil(constrain(share, 0, 1) * column_count * DOTS_PER_CELL);
  if (!has_bar) turn_to(0);
  has_bar = true;
  if (next_row == row_count) next_row--;
}

bool screen_is_drawn() { return next_row == row_count && lcd_is_drawn(); }

void wait_for_screen(Wait *wait) { wait_for_something(wait); }

bool screen_has_shown(Wait *wait) { return wait_is_running(wait) && wait_ends_if(wait, screen_is_drawn()); }
