// Lets a computer use the board's pins, LCD, keys, speaker and sleep, by the Firmata protocol.
// The game's rules run on that computer, in Node-RED.
//
// The drivers in src/drivers work the parts, and know nothing of the computer. The files beside
// this one turn its commands into calls of the drivers, and the drivers' events into reports.
// No step waits: each does a little and returns, so that a pass of loop() stays under 1 ms.

#include "commands.h"
#include "display.h"
#include "exchange.h"
#include "handshake.h"
#include "host.h"
#include "i2c.h"
#include "line.h"
#include "marks.h"
#include "readings.h"
#include "slumber.h"
#include "src/drivers/inputs.h"
#include "src/drivers/power.h"
#include "src/drivers/pulse.h"
#include "src/drivers/speaker.h"
#include "src/drivers/twi.h"

void setup() {
  line_begin();
  host_reset_board();
  // The version goes first: a host drops the message that follows one which a reset has cut short.
  handshake_send_version();
  host_report_restart();
  handshake_send_firmware();
}

void loop() {
  line_poll();

  const InputEvent input = inputs_poll();
  power_hear(input);
  readings_send_contacts(input);
  commands_poll();
  readings_send_analog();

  pulse_poll();
  speaker_poll();
  twi_poll();
  i2c_poll();
  exchange_poll();
  display_poll();
  marks_poll();
  host_poll();
  slumber_poll();
}
