// The kinds of part. Each has a folder in nodes/parts.

import type { ButtonPart } from '../parts/button/part.js';
import type { DecoderPart } from '../parts/decoder/part.js';
import type { I2cPart } from '../parts/i2c/part.js';
import type { KeypadPart } from '../parts/keypad/part.js';
import type { LcdPart } from '../parts/lcd/part.js';
import type { LedPart } from '../parts/led/part.js';
import type { PotPart } from '../parts/pot/part.js';
import type { ServoPart } from '../parts/servo/part.js';
import type { SpeakerPart } from '../parts/speaker/part.js';

export * from '../parts/button/part.js';
export * from '../parts/decoder/part.js';
export * from '../parts/i2c/part.js';
export * from '../parts/keypad/part.js';
export * from '../parts/lcd/part.js';
export * from '../parts/led/part.js';
export * from '../parts/pot/part.js';
export * from '../parts/speaker/part.js';

/** A jumper between two pins. No node implies one. */
export type WirePart = { kind: 'wire'; pins: [number, number] };
export type Part =
  | LedPart
  | ButtonPart
  | PotPart
  | LcdPart
  | I2cPart
  | KeypadPart
  | DecoderPart
  | ServoPart
  | SpeakerPart
  | WirePart;

export type Kind = Part['kind'];
export type PartOf<K extends Kind> = Extract<Part, { kind: K }>;

export function partsOfKind<K extends Kind>(parts: readonly Part[], kind: K): PartOf<K>[] {
  return parts.filter((part): part is PartOf<K> => part.kind === kind);
}

/** A board has one part in each place: on a pin, in a `place` that the part names, or else of its kind. */
export function placeOf(part: { kind: Kind; pin?: number; place?: string }): string {
  return String(part.pin ?? part.place ?? part.kind);
}

/** How many different keys the board's keypad or encoder can tell. */
export function keyCountOf(part: KeypadPart | DecoderPart): number {
  return part.kind === 'keypad' ? part.rows.length * part.columns.length : 2 ** part.data.length;
}
