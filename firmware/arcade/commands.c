#include "commands.h"

#include "analog.h"
#include "decoder.h"
#include "handshake.h"
#include "host.h"
#include "i2c.h"
#include "inputs.h"
#include "keypad.h"
#include "lcd.h"
#include "parser.h"
#include "pins.h"
#include "power.h"
#include "pulse.h"
#include "serial.h"
#include "speaker.h"

#define BYTES_PER_PASS 16

static Message message;
static bool is_complete;

// A list of pins starts with its length: one that lost a byte would read as other keys.
static bool is_whole(const uint8_t *data, uint8_t length) { return length && data[0] == length - 1; }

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
      if (length >= 2) pins_write_pwm(data[0], length > 2 ? join_7bit(data + 1) : data[1]);
      break;
    case SAMPLING_INTERVAL:
      if (length == 2) analog_set_interval(join_7bit(data));
      break;
    case I2C_CONFIG:
      i2c_configure(length >= 2 ? join_7bit(data) : 0);
      break;
    case I2C_REQUEST:
      return length < 2 || i2c_request(data, length);
    case ARCADE_PULSE:
      if (length == 3) pulse_start(data[0], join_7bit(data + 1));
      break;
    case ARCADE_POWER:
      if (length == 1 && data[0] == ARCADE_POWER_AWAKE) serial_send_sysex(command, data[0]);
      if (length == 4 && data[0] == ARCADE_POWER_ASLEEP)
        power_sleep(join_7bit(data + 1) | (PinSet)data[3] << 14);
      break;
    case ARCADE_LCD_SETUP:
      if (length == 1) lcd_setup(data[0]);
      break;
    case ARCADE_LCD_TEXT:
      for (uint8_t i = 1; i < length; i++) lcd_put(data[0] + i - 1, data[i]);
      break;
    case ARCADE_MARK:
    case ARCADE_MARK_DRAWN:
      if (length == 1) host_mark(command, data[0]);
      break;
    case ARCADE_KEYPAD:
      if (is_whole(data, length)) keypad_configure(data + 1, length - 1);
      break;
    case ARCADE_DECODER:
      if (is_whole(data, length)) decoder_configure(data + 1, length - 1);
      break;
    case ARCADE_TONE:
      if (length == 6) speaker_play(data);
      break;
    case ARCADE_HOST:
      if (length == 1) host_command(data[0]);
      break;
  }
  return true;
}

static bool run(uint8_t status, const uint8_t *data, uint8_t length) {
  const uint8_t channel = status & 0x0F;
  switch (status < START_SYSEX ? status & 0xF0 : status) {
    case DIGITAL_MESSAGE:
      pins_write_port(channel, join_7bit(data));
      break;
    case ANALOG_MESSAGE:
      pins_write_pwm(channel, join_7bit(data));
      break;
    case REPORT_DIGITAL:
      inputs_report(channel, data[0]);
      break;
    case REPORT_ANALOG:
      // Clients count on the analog pins being analog from the start.
      if (data[0] && pins_has_mode(A0 + channel, MODE_UNUSED)) pins_set_mode(A0 + channel, MODE_ANALOG);
      analog_report(channel, data[0]);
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
      commands_reset();
      break;
    case START_SYSEX:
      return run_sysex(data[0], data + 1, length - 1);
  }
  return true;
}

void commands_poll(void) {
  for (uint8_t i = 0; i < BYTES_PER_PASS && !is_complete && serial_has_input(); i++)
    is_complete = parser_push(&message, serial_read());
  if (!is_complete || !serial_ready()) return;

  host_heard();
  if (power_wake()) return;  // waking has used up this pass
  if (!run(message.status, message.data, message.length)) return;
  is_complete = false;
  message.status = 0;
}

void commands_reset(void) {
  host_reset();
  lcd_reset();
  i2c_reset();
  analog_reset();
  decoder_configure(NULL, 0);
  inputs_reset();
  pins_reset();
}
