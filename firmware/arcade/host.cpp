#include "host.h"

#include "display.h"
#include "exchange.h"
#include "i2c.h"
#include "line.h"
#include "marks.h"
#include "pins.h"
#include "protocol.h"
#include "readings.h"
#include "reports.h"
#include "slumber.h"
#include "src/drivers/lcd.h"
#include "src/drivers/power.h"
#include "src/drivers/timer.h"

enum State : uint8_t {
  UNWATCHED,
  WATCHED,
  GONE,     // the board has just been reset
  AWAITED,  // the notice is on the LCD
};

static State state;
static Timer silence;
static bool had_lcd;

static void show_notice() {
  static const char NOTICE[] PROGMEM = "Waiting for host";
  display_set_up(true);
  for (uint8_t i = 0; i < sizeof NOTICE - 1; i++) lcd_put(i, pgm_read_byte(NOTICE + i));
}

// One step in a pass, to keep each pass short.
static void handle_silence() {
  if (state == WATCHED) {
    had_lcd = lcd_is_in_use();
    host_reset_board();
    state = GONE;
    return;
  }
  if (state == GONE) {
    if (had_lcd) show_notice();
    host_report_restart();
    state = AWAITED;
  } else {
    slumber_begin(0);
  }
  timer_start(&silence, ARCADE_HOST_SILENCE_MS);
}

void host_reset_board() {
  state = UNWATCHED;
  marks_reset();
  display_reset();
  i2c_reset();
  exchange_reset();
  readings_reset();
  pins_reset();
}

void host_report_restart() { reports_send_value(ARCADE_HOST, ARCADE_HOST_RESTARTED); }

void host_heard() {
  timer_start(&silence, ARCADE_HOST_SILENCE_MS);
  if (state != WATCHED) state = UNWATCHED;
}

void host_command(uint8_t command) {
  if (command == ARCADE_HOST_CHECKED_INPUTS) readings_use_checked_reports();
  if (command == ARCADE_HOST_WATCH || command == ARCADE_HOST_LEAVING) state = WATCHED;
  if (command == ARCADE_HOST_LEAVING) timer_stop(&silence);
}

bool host_is_watched() { return state == WATCHED; }

void host_poll() {
  if (state == UNWATCHED) return;
  // A host says nothing to a board that sleeps.
  if (!power_is_awake()) timer_start(&silence, ARCADE_HOST_SILENCE_MS);
  else if (!timer_is_running(&silence) && line_is_ready()) handle_silence();
}
