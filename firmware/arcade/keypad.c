#include "keypad.h"

#include "inputs.h"
#include "pins.h"
#include "serial.h"

#define MAX_LINES 7
#define BOUNCE_MS 15
#define RESCAN_MS 4

static uint8_t lines[2 * MAX_LINES], row_count, line_count;
static uint8_t closed[MAX_LINES];  // for each row, a bit per column
static uint16_t pause_ms;
static bool is_unsent, has_closed_key;

// Two rows that were driven at once could be told apart by no column.
static void set_rows(uint8_t mode) {
  for (uint8_t row = 0; row < row_count; row++) pinMode(lines[row], mode);
}

static uint8_t read_row(uint8_t pin) {
  pinMode(pin, OUTPUT);
  delayMicroseconds(10);
  uint8_t columns = 0;
  for (uint8_t line = line_count; line-- > row_count;) columns = columns << 1 | !digitalRead(lines[line]);
  pinMode(pin, INPUT);
  return columns;
}

// True if the keys are as they were in the last scan.
static bool scan(void) {
  bool is_steady = true;
  has_closed_key = false;
  set_rows(INPUT);
  for (uint8_t row = 0; row < row_count; row++) {
    const uint8_t columns = read_row(lines[row]);
    if (columns != closed[row]) is_steady = false;
    if (columns) has_closed_key = true;
    closed[row] = columns;
  }
  set_rows(OUTPUT);
  return is_steady;
}

void keypad_configure(const uint8_t *data, uint8_t length) {
  row_count = 0;
  if (!length-- || data[0] > MAX_LINES || (uint8_t)(length - data[0]) > MAX_LINES) return;
  for (uint8_t line = 0; line < length; line++) {
    lines[line] = data[1 + line];
    if (!pins_has_mode(lines[line], line < data[0] ? MODE_OUTPUT : MODE_PULLUP)) return;
  }
  row_count = data[0];
  line_count = length;
  is_unsent = true;
}

void keypad_poll(uint8_t elapsed_ms) {
  if (!count_down(&pause_ms, elapsed_ms) || !row_count || !serial_ready()) return;
  if (!is_unsent && !has_closed_key && !inputs_any_pressed()) return;

  // A key that closes in mid-scan shows in some rows only, so two scans have to agree.
  if (!scan()) {
    is_unsent = true;
    pause_ms = 1;
  } else if (is_unsent) {
    serial_send(ARCADE_KEYPAD, closed, row_count);
    is_unsent = false;
    pause_ms = BOUNCE_MS;
  } else {
    pause_ms = RESCAN_MS;
  }
}
