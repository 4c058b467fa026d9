#include "slumber.h"

#include "display.h"
#include "handshake.h"
#include "line.h"
#include "pins.h"
#include "protocol.h"
#include "readings.h"
#include "reports.h"
#include "src/drivers/lcd.h"
#include "src/drivers/power.h"
#include "src/drivers/twi.h"

#define RX_PIN 0

static uint8_t waking_cause = ARCADE_POWER_AWAKE;

static void suspend(bool is_suspended) {
  pins_suspend(is_suspended);
  display_suspend(is_suspended);
}

static void wake(uint8_t cause) {
  power_wake();
  suspend(false);
  waking_cause = cause;
  if (cause == ARCADE_POWER_AWAKE) {
    // The bytes that woke the chip are lost, and may have been a client's only greeting.
    handshake_send_version();
    handshake_send_firmware();
  }
  slumber_report_waking();
}

static bool is_quiet() { return !power_is_awake() && lcd_is_drawn() && !twi_is_busy() && line_finish(); }

static bool has_work() { return line_has_input() || readings_are_waiting() || display_has_work(); }

void slumber_begin(PinSet buttons) {
  suspend(true);
  power_sleep(buttons, pin_set_of(RX_PIN));
}

bool slumber_end() {
  if (power_is_awake()) return false;
  wake(ARCADE_POWER_AWAKE);
  return true;
}

void slumber_report_waking() { reports_send_value(ARCADE_POWER, waking_cause); }

void slumber_forget_waking() { waking_cause = ARCADE_POWER_AWAKE; }

void slumber_poll() {
  if (!power_is_awake() && line_is_ready()) {
    const PowerEvent event = power_poll(is_quiet());
    if (event == POWER_FELL_ASLEEP) reports_send_value(ARCADE_POWER, ARCADE_POWER_ASLEEP);
    if (event == POWER_WOKEN_BY_PRESS) wake(ARCADE_POWER_PRESSED);
    if (event == POWER_WOKEN_BY_SIGNAL) wake(ARCADE_POWER_AWAKE);
  }
  if (power_rest(is_quiet(), has_work)) line_distrust_input();
}
