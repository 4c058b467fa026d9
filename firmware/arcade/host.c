#include "host.h"

#include "analog.h"
#include "commands.h"
#include "inputs.h"
#include "lcd.h"
#include "pins.h"
#include "power.h"
#include "pulse.h"
#include "serial.h"

static enum { UNWATCHED, WATCHED, LEFT, AWAITED } __attribute__((packed)) state;
static uint16_t silence_left_ms;
static bool had_lcd;

static struct {
  bool is_pending;
  uint8_t token;
  uint16_t digest;
} drawn_mark;

static void answer(uint8_t kind, uint8_t token, uint16_t digest) {
  serial_begin_sysex(kind);
  serial_write(token);
  serial_write_14bit(digest);
  serial_end_sysex();
}

static void show_notice(void) {
  static const char notice[] PROGMEM = "Waiting for host";
  lcd_setup(true);
  for (uint8_t i = 0; i < sizeof notice - 1; i++) lcd_put(i, pgm_read_byte(notice + i));
}

// One step a pass, to keep each pass short.
static void handle_silence(void) {
  if (state == WATCHED) {
    had_lcd = lcd_in_use();
    commands_reset();
    state = LEFT;
  } else if (state == LEFT) {
    if (had_lcd) show_notice();
    host_report_restart();
    state = AWAITED;
    silence_left_ms = ARCADE_HOST_SILENCE_MS;
  } else {
    silence_left_ms = ARCADE_HOST_SILENCE_MS;
    power_sleep(0);
  }
}

void host_reset(void) {
  state = UNWATCHED;
  drawn_mark.is_pending = false;
}

void host_poll(uint8_t elapsed_ms) {
  if (drawn_mark.is_pending && lcd_is_drawn() && serial_ready()) {
    drawn_mark.is_pending = false;
    answer(ARCADE_MARK_DRAWN, drawn_mark.token, drawn_mark.digest);
  }
  if (state == UNWATCHED || !power_is_awake()) return;
  if (count_down(&silence_left_ms, elapsed_ms) && serial_ready()) handle_silence();
}

void host_heard(void) {
  silence_left_ms = ARCADE_HOST_SILENCE_MS;
  if (state != WATCHED) state = UNWATCHED;
}

void host_command(uint8_t command) {
  if (command != ARCADE_HOST_WATCH && command != ARCADE_HOST_LEAVING) return;
  state = WATCHED;
  if (command == ARCADE_HOST_LEAVING) silence_left_ms = 0;
}

void host_mark(uint8_t kind, uint8_t token) {
  const uint16_t digest =
      lcd_digest(pulse_digest(analog_digest(inputs_digest(pins_digest(state == WATCHED)))));
  if (kind == ARCADE_MARK) {
    answer(kind, token, digest);
    return;
  }
  drawn_mark.is_pending = true;
  drawn_mark.token = token;
  drawn_mark.digest = digest;
}

void host_report_restart(void) { serial_send_sysex(ARCADE_HOST, ARCADE_HOST_RESTARTED); }
