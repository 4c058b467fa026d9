// Firmata I/O, a pulsing LED, an LCD, keys, tones and sleep for the UNO. The game rules run in Node-RED.
// No step waits: each does a little and returns, so that a pass stays under 1 ms.

extern "C" {
#include "analog.h"
#include "commands.h"
#include "decoder.h"
#include "handshake.h"
#include "host.h"
#include "i2c.h"
#include "inputs.h"
#include "keypad.h"
#include "lcd.h"
#include "power.h"
#include "pulse.h"
#include "serial.h"
#include "speaker.h"
#include "twi.h"
}

void setup() {
  serial_begin();
  commands_reset();
  host_report_restart();
  handshake_announce();
}

void loop() {
  static uint8_t previous_ms;
  const uint8_t now_ms = millis();
  const uint8_t elapsed_ms = now_ms - previous_ms;
  previous_ms = now_ms;

  serial_poll();
  // Inputs come before the commands, so that a press precedes a later mark.
  inputs_poll(elapsed_ms);
  keypad_poll(elapsed_ms);
  decoder_poll();
  commands_poll();
  analog_poll(elapsed_ms);
  pulse_poll(elapsed_ms);
  speaker_poll(elapsed_ms);
  twi_poll(elapsed_ms);
  i2c_poll(elapsed_ms);
  lcd_poll(elapsed_ms);
  host_poll(elapsed_ms);
  power_poll(elapsed_ms);
}
