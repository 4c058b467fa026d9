// Our own reports from the board. doc/protocol.md has their layout.

import { ARCADE, FIRMATA, join7 } from './protocol.js';

export const PORT_REPORT_BYTES = 5;
/** The board's time in a report wraps around after this many ms. */
export const STAMP_PERIOD_MS = 2 ** 14;
const STAMP_AND_CHECK_BYTES = 3;

/** All are odd, so a report that has lost a byte has the length of no other. */
const DATA_LENGTHS: Partial<Record<number, number>> = {
  [ARCADE.POWER]: 1,
  [ARCADE.LCD_SETUP]: 1,
  [ARCADE.LCD_RESTARTED]: 1,
  [ARCADE.HOST]: 1,
  [ARCADE.DECODER]: 1,
  [ARCADE.MARK]: 3,
  [ARCADE.MARK_DRAWN]: 3,
  [ARCADE.ANALOG]: 3,
  [ARCADE.KEYPAD]: 7,
  [ARCADE.EXCHANGE]: 7,
};

export interface Report {
  kind: number;
  /** For a port, its number and its levels. */
  data: number[];
  stamp: number;
}

/** CRC-7, which any change of one byte alters. */
export function checkOf(bytes: readonly number[]): number {
  let check = 0;
  for (const byte of bytes) {
    check ^= byte;
    for (let bit = 0; bit < 8; bit++)
      check = ((check << 1) & 0xff) ^ (check & 0x80 ? ARCADE.CHECK_POLYNOMIAL << 1 : 0);
  }
  return check >> 1;
}

export function isPortReport(status: number): boolean {
  return (status & 0xf0) === ARCADE.PORT_REPORT;
}

/** Undefined unless the message is one of our reports, and whole. */
export function readReport(message: readonly number[]): Report | undefined {
  const body = message[0] === FIRMATA.START_SYSEX ? message.slice(1, -1) : message;
  if (body.at(-1) !== checkOf(body.slice(0, -1))) return undefined;
  const [kind = 0, ...data] = body.slice(0, -STAMP_AND_CHECK_BYTES);
  const stamp = join7(...body.slice(-STAMP_AND_CHECK_BYTES));
  if (!isPortReport(kind)) return data.length === DATA_LENGTHS[kind] ? { kind, data, stamp } : undefined;

  const [second = 0] = data;
  const port = (second >> 4) - 1;
  const levels = ((second & 0x0f) << 4) | (kind & 0x0f);
  return port < 0 ? undefined : { kind: ARCADE.PORT_REPORT, data: [port, levels], stamp };
}
