// The pins of a board that runs another Firmata sketch, as it reports them.

import { parsePin, type PinUse } from '../flow/pins.js';
import type { Model } from '../flow/pinouts.js';
import { PIN_MODES } from './protocol.js';

const END_OF_PIN = 0x7f;
const NO_CHANNEL = 0x7f;
/** An analog message has four bits for its channel. */
const CHANNELS = 16;

export interface Capabilities {
  /** The modes that each pin has. */
  modes: number[][];
  /** Each pin's analog channel. */
  channels: (number | undefined)[];
}

/** Our own sketch's pins are known from the board's model. */
export type Pinout = 'ours' | Capabilities;

/** Undefined if the two reports do not fit together, as after a lost byte. */
export function capabilitiesIn(
  report: readonly number[],
  mapping: readonly number[],
): Capabilities | undefined {
  const modes: number[][] = [];
  let own: number[] = [];
  // A mode is followed by its resolution.
  for (let at = 0; at < report.length; at += report[at] === END_OF_PIN ? 1 : 2) {
    if (report[at] === END_OF_PIN) modes.push(own);
    own = report[at] === END_OF_PIN ? [] : [...own, report[at] ?? 0];
  }
  if (own.length > 0 || modes.length !== mapping.length) return undefined;
  return {
    modes,
    channels: mapping.map((each) => (each === NO_CHANNEL || each >= CHANNELS ? undefined : each)),
  };
}

/** Such as "2 to 13, 44". */
function listed(reported: number[], prefix: string): string {
  const numbers = [...new Set(reported)].sort((a, b) => a - b);
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const runs = starts.map((start, place) =>
    [...new Set([start, ends[place]])].map((end) => `${prefix}${end}`),
  );
  return runs.map((run) => run.join(' to ')).join(', ');
}

/** As `parsePin`, for any board. */
export function pinOn(pinout: Pinout, value: string, use: PinUse, model?: Model): number {
  if (pinout === 'ours') return parsePin(value, use, model);
  const text = String(value).trim().toUpperCase();
  if (text === '') throw new Error('no pin is set');
  const [, prefix, digits] = /^([AD]?)\s*(\d+)$/.exec(text) ?? [];
  const isChannel = prefix === 'A' || (prefix === '' && use === 'analog');
  const able = [...pinout.modes.keys()].filter((each) =>
    pinout.modes[each]?.includes(PIN_MODES[use === 'pullup' ? 'input' : use]),
  );
  const pin = able.find((each) => (isChannel ? pinout.channels[each] : each) === Number(digits));
  if (pin !== undefined) return pin;
  const channels = able.flatMap((each) => pinout.channels[each] ?? []);
  const choices = use === 'analog' ? listed(channels, 'A') : listed(able, '');
  const advice = choices ? `use ${choices}` : 'it has none';
  throw new Error(`the board has no ${use} pin "${text.slice(0, 20)}"; ${advice}`);
}
