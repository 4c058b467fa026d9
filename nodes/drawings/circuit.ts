// The electrical choices that every drawing shares.

import { allDots, dotName, type Size } from '../flow/dots.js';
import { keyCountOf } from '../flow/parts.js';
import { I2C_PINS } from '../flow/pins.js';
import type { DecoderPart } from '../parts/decoder/part.js';
import type { KeypadPart } from '../parts/keypad/part.js';

export const OHMS = { led: 220, speaker: 220, pullDown: 10_000, pot: 10_000, rowPullUp: 100_000 };
export const CAPACITORS = { scan: '100 nF', debounce: '1 µF', supply: '100 nF' };
export const DIODE = '1N4148';
export const [SDA = 0, SCL = 0] = I2C_PINS;

/** Switches as they are wired. `names` goes by code, and `face` is how they sit before the player. */
export interface Matrix extends Size {
  face: Size;
  names: string[];
  isKeypad: boolean;
}

export function ohms(value: number): string {
  return value >= 1000 ? `${value / 1000} kΩ` : `${value} Ω`;
}

export function range(length: number): number[] {
  return [...Array(length).keys()];
}

/** A key encoder has this many row inputs, and as many column outputs. */
export const ENCODER_LINES = 4;
const ENCODER_BITS = 4;

export function dotNames(size: Size): string[] {
  return allDots(size).map((dot) => dotName(size, dot));
}

export function matrixOf(part: KeypadPart | DecoderPart): Matrix {
  if (part.kind === 'keypad') {
    const wired = { columns: part.columns.length, rows: part.rows.length };
    if (part.labels.length > 0) return { ...wired, face: wired, isKeypad: true, names: part.labels };
    const face = part.dots ?? wired;
    return { ...wired, face, isKeypad: false, names: dotNames(face).slice(0, keyCountOf(part)) };
  }
  const hasGate = part.data.length > ENCODER_BITS;
  const side = hasGate ? 5 : 4;
  const face = part.dots ?? { columns: side, rows: side };
  const names = dotNames(face).slice(0, keyCountOf(part));
  return { columns: ENCODER_LINES, rows: ENCODER_LINES * (hasGate ? 2 : 1), face, names, isKeypad: false };
}
