#include "readings.h"

#include "line.h"
#include "protocol.h"
#include "reports.h"
#include "src/drivers/analog.h"
#include "src/drivers/decoder.h"
#include "src/drivers/keypad.h"

#define PORT_COUNT 3

static uint8_t reported_ports;  // a bit for each
static PinSet unsent_pins;
static AnalogEvent unsent_analog;
static bool are_checked, is_keypad_unsent, is_decoder_unsent;

static uint8_t port_of(PinSet pins, uint8_t port) { return pins >> (8 * port); }

static void send_ports() {
  for (uint8_t port = 0; port < PORT_COUNT; port++) {
    if (!port_of(unsent_pins, port) || !bitRead(reported_ports, port)) continue;
    const uint8_t levels = port_of(inputs_high(), port);
    if (are_checked) {
      reports_send_port(port, levels);
    } else {
      line_write(DIGITAL_MESSAGE | port);
      line_write_pair(levels);
    }
  }
  unsent_pins = 0;
}

static void send_keypad() {
  uint8_t rows[KEYPAD_MAX_LINES];
  for (uint8_t row = 0; row < KEYPAD_MAX_LINES; row++) rows[row] = keypad_closed_in(row);
  reports_send(ARCADE_KEYPAD, rows, sizeof rows);
  is_keypad_unsent = false;
}

static void send_decoder() {
  reports_send_value(ARCADE_DECODER, decoder_key() == DECODER_NO_KEY ? 0 : decoder_key() + 1);
  is_decoder_unsent = false;
}

void readings_reset() {
  reported_ports = 0;
  are_checked = is_keypad_unsent = is_decoder_unsent = unsent_analog.happened = false;
  keypad_end();
  decoder_end();
  for (uint8_t channel = 0; channel < ANALOG_CHANNELS; channel++) analog_ignore(channel);
  analog_set_interval(ANALOG_DEFAULT_INTERVAL_MS);
  analog_tell_every_sample(false);
}

void readings_use_checked_reports() { are_checked = true; }

bool readings_are_checked() { return are_checked; }

void readings_report_port(uint8_t port, bool is_on) {
  if (port >= PORT_COUNT) return;
  bitWrite(reported_ports, port, is_on);
  readings_resend(8 * port);
}

uint8_t readings_reported_ports() { return reported_ports; }

void readings_resend(uint8_t pin) { unsent_pins |= pin_set_of(pin); }

bool readings_are_waiting() { return unsent_pins && line_is_ready(); }

void readings_send_contacts(InputEvent input) {
  unsent_pins |= input.changed;
  if (readings_are_waiting()) send_ports();

  // Keys are not read again while their last state waits for room on the line.
  if (!is_keypad_unsent) is_keypad_unsent = keypad_poll();
  if (is_keypad_unsent && line_is_ready()) send_keypad();
  if (!is_decoder_unsent) is_decoder_unsent = decoder_poll();
  if (is_decoder_unsent && line_is_ready()) send_decoder();
}

void readings_send_analog() {
  if (!unsent_analog.happened) unsent_analog = analog_poll();
  if (!unsent_analog.happened || !line_is_ready()) return;
  unsent_analog.happened = false;
  if (are_checked) {
    reports_send_number(ARCADE_ANALOG, unsent_analog.channel, unsent_analog.value);
  } else {
    line_write(ANALOG_MESSAGE | unsent_analog.channel);
    line_write_pair(unsent_analog.value);
  }
}
