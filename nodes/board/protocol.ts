// The numbers on the serial line. A test compares ARCADE with firmware/arcade/protocol.h.

import type { PinUse } from '../wiring/pins.js';

export const ARCADE = {
  NAME: 'arcade',
  MAJOR: 1,
  MINOR: 0,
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

  POWER_AWAKE: 0,
  POWER_ASLEEP: 1,
  POWER_PRESSED: 2,

  HOST_RESTARTED: 0,
  HOST_WATCH: 1,
  HOST_LEAVING: 2,
  HOST_SILENCE_MS: 5000,

  LCD_CELLS: 80,
  LCD_BAR_GLYPHS: 5,
  DIGEST_FACTOR: 263,
} as const;

/** The data bytes of each report from the board. A keypad's has one for each row. */
export const REPORT_LENGTHS: Partial<Record<number, number>> = {
  [ARCADE.POWER]: 1,
  [ARCADE.LCD_SETUP]: 1,
  [ARCADE.MARK]: 3,
  [ARCADE.MARK_DRAWN]: 3,
  [ARCADE.HOST]: 1,
  [ARCADE.DECODER]: 1,
};

export const FIRMATA = {
  DIGITAL_MESSAGE: 0x90,
  ANALOG_MESSAGE: 0xe0,
  START_SYSEX: 0xf0,
  END_SYSEX: 0xf7,
  REPORT_VERSION: 0xf9,
  REPORT_FIRMWARE: 0x79,
} as const;

export const PIN_MODES: Record<PinUse | 'unused', number> = {
  input: 0x00,
  output: 0x01,
  analog: 0x02,
  pwm: 0x03,
  i2c: 0x06,
  pullup: 0x0b,
  unused: 0x7f,
};

/** A start bit, eight data bits and a stop bit. */
export const BYTE_MS = 10_000 / ARCADE.BAUD;

/**
 * Lasts longer than the 1 ms that a chip in power-down needs to start. 0xF8 is no command, drops
 * any half-received message, and has one falling edge, so a chip cannot misread a part of it.
 */
export const WAKE_UP_BYTES = new Uint8Array(8).fill(0xf8);

export function split7(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (value >> (7 * index)) & 0x7f);
}

export function join7(low = 0, high = 0): number {
  return low | (high << 7);
}
