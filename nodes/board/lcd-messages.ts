// What the sketch is told about the LCD. doc/protocol.md has the layout.

import { ARCADE } from './protocol.js';

/** A sysex message: its command and its data. */
export type LcdMessage = readonly [command: number, ...data: number[]];

export const LCD_OFF: LcdMessage = [ARCADE.LCD_PINS, 0];
const LIGHT_ON = 1;
/** With its framing this is 1.7 ms on the wire: the most that an LED command waits behind. */
const TEXT_BYTES_PER_MESSAGE = 6;

function isBackpackAddress(address: number): boolean {
  return (address >= 0x20 && address <= 0x27) || (address >= 0x38 && address <= 0x3f);
}

/** Starts an LCD on these six pins, or else a backpack at any address but those of the other devices. */
export function lcdSetUp(pins: readonly number[] | undefined, otherDevices: readonly number[]): LcdMessage {
  if (pins) return [ARCADE.LCD_PINS, pins.length, ...pins];
  const avoided = otherDevices.filter(isBackpackAddress);
  return [ARCADE.LCD_SETUP, LIGHT_ON, ...(avoided.length > 0 ? [avoided.length, ...avoided] : [])];
}

export function isSameMessage(one: LcdMessage, other: LcdMessage): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** The same sum as display_digest in display.cpp, for a sketch whose last set-up was this. */
export function lcdDigestOf(setUp: LcdMessage): number {
  if (setUp === LCD_OFF) return 0;
  const isParallel = setUp[0] === ARCADE.LCD_PINS;
  return setUp
    .slice(isParallel ? 2 : 3)
    .reduce(
      (digest, byte) => (digest * ARCADE.DIGEST_FACTOR + byte) & 0x3fff,
      1 + LIGHT_ON + Number(isParallel),
    );
}

/** A data byte has 7 bits, so a code from 128 on takes two. */
export function textBytesOf(codes: Iterable<number>): number[] {
  return [...codes].flatMap((code) => (code < 0x80 ? code : [ARCADE.LCD_ADD_128, code - 0x80]));
}

/** As many of the first codes as one message takes. */
export function oneMessageOf(codes: Uint8Array): Uint8Array {
  let count = Math.min(codes.length, TEXT_BYTES_PER_MESSAGE);
  while (textBytesOf(codes.subarray(0, count)).length > TEXT_BYTES_PER_MESSAGE) count--;
  return codes.subarray(0, count);
}
