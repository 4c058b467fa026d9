#include "marks.h"

#include "display.h"
#include "line.h"
#include "pins.h"
#include "protocol.h"
#include "readings.h"
#include "reports.h"
#include "src/drivers/analog.h"
#include "src/drivers/lcd.h"
#include "src/drivers/pulse.h"

static struct {
  bool is_waiting;
  uint8_t token;
  uint16_t digest;
} drawn_mark;

static uint16_t add(uint16_t digest, uint16_t value) { return digest * ARCADE_DIGEST_FACTOR + value; }

// The host works out the same sum, in nodes/board/board-state.ts.
static uint16_t digest_of_state(bool is_host_watched) {
  uint16_t digest = add(is_host_watched, readings_are_checked() && pins_all_have_values());
  for (uint8_t pin = FIRST_FREE_PIN; pin < PIN_COUNT; pin++)
    digest = add(digest, (pins_mode_of(pin) << 8) | pins_value_of(pin));
  digest = add(digest, readings_reported_ports());
  digest = add(digest, analog_watched());
  for (uint8_t i = 0; i < PULSE_COUNT; i++) digest = add(digest, pulse_period_of(PULSE_PINS[i]));
  for (uint8_t cell = 0; cell < LCD_CELLS; cell++) digest = add(digest, lcd_get(cell));
  return add(digest, display_digest());
}

void marks_reset() { drawn_mark.is_waiting = false; }

void marks_take(uint8_t kind, uint8_t token, bool is_host_watched) {
  const uint16_t digest = digest_of_state(is_host_watched);
  if (kind == ARCADE_MARK) reports_send_number(kind, token, digest);
  else drawn_mark = {true, token, digest};
}

void marks_poll() {
  if (!drawn_mark.is_waiting || !lcd_is_drawn() || !line_is_ready()) return;
  drawn_mark.is_waiting = false;
  reports_send_number(ARCADE_MARK_DRAWN, drawn_mark.token, drawn_mark.digest);
}
