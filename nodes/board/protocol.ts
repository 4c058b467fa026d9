// The numbers on the serial line. A test compares ARCADE with firmware/arcade/protocol.h.

import type { PinUse } from '../flow/pins.js';

export const ARCADE = {
  NAME: 'arcade',
  MAJOR: 2,
  MINOR: 1,
  BAUD: 57600,

  PULSE: 0x01,
  POWER: 0x02,
  LCD_SETUP: 0x03,
  LCD_TEXT: 0x04,
  MARK: 0x05,
  MARK_DRAWN: 0x06,
  HOST: 0x07,
  KEYPAD: 0x08,
  DECODER: 0x09,
  TONE: 0x0a,
  ANALOG: 0x0b,
  LCD_RESTARTED: 0x0c,
  LCD_PINS: 0x0d,
  EXCHANGE: 0x0f,

  PORT_REPORT: 0xa0,
  WAKE_UP_BYTE: 0xf8,
  CHECK_POLYNOMIAL: 0x09,
  LCD_ADD_128: 0x1b,

  POWER_AWAKE: 0,
  POWER_ASLEEP: 1,
  POWER_PRESSED: 2,

  HOST_RESTARTED: 0,
  HOST_WATCH: 1,
  HOST_LEAVING: 2,
  HOST_CHECKED_INPUTS: 3,
  HOST_SILENCE_MS: 5000,

  EXCHANGE_FAILED: 0x7f,

  DIGEST_FACTOR: 263,
} as const;

export const FIRMATA = {
  DIGITAL_MESSAGE: 0x90,
  ANALOG_MESSAGE: 0xe0,
  START_SYSEX: 0xf0,
  END_SYSEX: 0xf7,
  REPORT_VERSION: 0xf9,
  SET_PIN_MODE: 0xf4,

  ANALOG_MAPPING_QUERY: 0x69,
  ANALOG_MAPPING_RESPONSE: 0x6a,
  CAPABILITY_QUERY: 0x6b,
  CAPABILITY_RESPONSE: 0x6c,
  PIN_STATE_QUERY: 0x6d,
  PIN_STATE_RESPONSE: 0x6e,
  STRING_DATA: 0x71,
  REPORT_FIRMWARE: 0x79,
  SAMPLING_INTERVAL: 0x7a,
} as const;

export const PIN_MODES: Record<PinUse | 'unused', number> = {
  input: 0x00,
  output: 0x01,
  analog: 0x02,
  pwm: 0x03,
  servo: 0x04,
  i2c: 0x06,
  pullup: 0x0b,
  unused: 0x7f,
};

export const PINS_PER_PORT = 8;
/** How often a sketch reads its analog pins, unless it is told otherwise. */
export const SAMPLING_MS = 19;

/** A start bit, eight data bits and a stop bit. */
export const BYTE_MS = 10_000 / ARCADE.BAUD;

/**
 * A chip in power-down needs 1 ms to start, and a slow crystal up to 3 ms more. The byte is no
 * command, and drops any half-received message. The sketch trusts the line from the first whole one on.
 */
export const WAKE_UP_BYTES = new Uint8Array(28).fill(ARCADE.WAKE_UP_BYTE);

export function split7(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (value >> (7 * index)) & 0x7f);
}

export function join7(low = 0, high = 0): number {
  return low | (high << 7);
}
