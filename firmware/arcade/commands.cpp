#include "commands.h"

#include "display.h"
#include "exchange.h"
#include "handshake.h"
#include "host.h"
#include "i2c.h"
#include "keys.h"
#include "line.h"
#include "marks.h"
#include "parser.h"
#include "pins.h"
#include "protocol.h"
#include "readings.h"
#include "slumber.h"
#include "src/drivers/analog.h"
#include "src/drivers/speaker.h"

#define BYTES_PER_PASS 16

static Message message;
static bool is_complete;

static void set_sampling_interval(uint16_t ms) {
  analog_set_interval(max(ms, 1));
  analog_tell_every_sample(!readings_are_checked());
  i2c_set_interval(max(ms, 1));
}

// False when the command has to wait for the bus, and is to be run again.
static bool run_sysex(uint8_t command, const uint8_t *data, uint8_t length) {
  switch (command) {
    case REPORT_FIRMWARE:
      handshake_send_firmware();
      break;
    case CAPABILITY_QUERY:
      handshake_send_capabilities();
      break;
    case ANALOG_MAPPING_QUERY:
      handshake_send_analog_mapping();
      break;
    case PIN_STATE_QUERY:
      if (length == 1) pins_send_state(data[0]);
      break;
    case EXTENDED_ANALOG:
      if (length >= 2) pins_write_analog(data[0], length > 2 ? join_pair(data + 1) : data[1]);
      break;
    case SERVO_CONFIG:
      if (length == 5) pins_set_up_servo(data[0], join_pair(data + 1), join_pair(data + 3));
      break;
    case SAMPLING_INTERVAL:
      if (length == 2) set_sampling_interval(join_pair(data));
      break;
    case I2C_CONFIG:
      i2c_configure(length >= 2 ? join_pair(data) : 0);
      break;
    case I2C_REQUEST:
      return length < 2 || i2c_request(data, length);
    case ARCADE_PULSE:
      if (length == 3) pins_pulse(data[0], join_pair(data + 1));
      break;
    case ARCADE_POWER:
      if (length == 1 && data[0] == ARCADE_POWER_AWAKE) slumber_report_waking();
      if (length == 4 && data[0] == ARCADE_POWER_ASLEEP) slumber_begin(join_pair(data + 1) | ((PinSet)data[3] << 14));
      break;
    case ARCADE_LCD_SETUP:
    case ARCADE_LCD_PINS:
      display_command(command, data, length);
      break;
    case ARCADE_LCD_TEXT:
      if (length > 1) display_take_text(data[0], data + 1, length - 1);
      break;
    case ARCADE_MARK:
    case ARCADE_MARK_DRAWN:
      slumber_forget_waking();
      if (length == 1) marks_take(command, data[0], host_is_watched());
      break;
    case ARCADE_KEYPAD:
      keys_set_up_keypad(data, length);
      break;
    case ARCADE_DECODER:
      keys_set_up_decoder(data, length);
      break;
    case ARCADE_TONE:
      if (length == 5 && pins_mode_of(data[0]) == MODE_OUTPUT)
        speaker_play(data[0], join_pair(data + 1), join_pair(data + 3));
      break;
    case ARCADE_EXCHANGE:
      exchange_request(data, length);
      break;
    case ARCADE_HOST:
      if (length == 1) host_command(data[0]);
      break;
  }
  return true;
}

static bool run(uint8_t status, const uint8_t *data, uint8_t length) {
  // Below START_SYSEX, the lower half of the first byte names a port, pin or channel.
  const uint8_t target = status & 0x0F;
  switch (status < START_SYSEX ? status & 0xF0 : status) {
    case DIGITAL_MESSAGE:
      pins_write_port(target, join_pair(data));
      break;
    case ANALOG_MESSAGE:
      pins_write_analog(target, join_pair(data));
      break;
    case REPORT_DIGITAL:
      readings_report_port(target, data[0]);
      break;
    case REPORT_ANALOG:
      pins_report_analog(target, data[0]);
      break;
    case SET_PIN_MODE:
      pins_set_mode(data[0], data[1]);
      break;
    case SET_DIGITAL_PIN:
      pins_write(data[0], data[1]);
      break;
    case REPORT_VERSION:
      handshake_send_version();
      break;
    case SYSTEM_RESET:
      host_reset_board();
      break;
    case START_SYSEX:
      return run_sysex(data[0], data + 1, length - 1);
  }
  return true;
}

void commands_poll() {
  for (uint8_t i = 0; i < BYTES_PER_PASS && !is_complete; i++) {
    const int value = line_read();
    if (value < 0) return;
    is_complete = parser_push(&message, value);
  }
  if (!is_complete || !line_is_ready()) return;

  host_heard();
  if (slumber_end()) return;  // waking has used up this pass
  if (!run(message.status, message.data, message.length)) return;
  is_complete = false;
  message.status = 0;
}
