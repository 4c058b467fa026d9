import type { Size } from './dots.js';
import { pinName } from './pins.js';

export interface LcdSize {
  columns: number;
  rows: number;
}

export type LedPart = {
  kind: 'led';
  pin: number;
  label: string;
  colour: string;
  /** Its bit in the number that a row of LEDs is lit by. */
  worth?: number;
  /** Set if that number means nothing to a player, as in a row of moles. */
  hidesWorth?: true;
};
export type ButtonPart = { kind: 'button'; pin: number; label: string; pullUp: boolean; number?: number };
export type PotPart = { kind: 'pot'; pin: number; label: string };
/** It has a backpack, unless it has `pins`: one for each of LCD_LINES. */
export type LcdPart = { kind: 'lcd'; address?: number; pins?: number[] } & LcdSize;
export type KeypadPart = { kind: 'keypad'; rows: number[]; columns: number[]; labels: string[]; dots?: Size };
export type DecoderPart = {
  kind: 'decoder';
  available: number;
  data: number[];
  debounceMs?: number;
  /** Set where its switches lie under a chalkboard. */
  dots?: Size;
};
export type SpeakerPart = { kind: 'speaker'; pin: number };
/** A jumper between two pins. No node implies one. */
export type WirePart = { kind: 'wire'; pins: [number, number] };
export type Part =
  LedPart | ButtonPart | PotPart | LcdPart | KeypadPart | DecoderPart | SpeakerPart | WirePart;

export const LCD_LINES = ['RS', 'E', 'D4', 'D5', 'D6', 'D7'];
export const ONE_LCD_AT_MOST = 'a board has one LCD at most, and this board has one with other wiring';

export const LCD_SIZES = {
  '20x4': { columns: 20, rows: 4 },
  '16x2': { columns: 16, rows: 2 },
  '20x2': { columns: 20, rows: 2 },
} satisfies Record<string, LcdSize>;

const COLOUR_WORD = /\b(red|green|blue|yellow|orange|white)\b/i;

/** It has the colour that its name says. */
export function ledPart(pin: number, name: string, isDimmed: boolean): LedPart {
  const colour = COLOUR_WORD.exec(name)?.[0].toLowerCase() ?? (isDimmed ? 'red' : 'green');
  return { kind: 'led', pin, label: name || pinName(pin), colour };
}

export function partsOfKind<Kind extends Part['kind']>(
  parts: readonly Part[],
  kind: Kind,
): Extract<Part, { kind: Kind }>[] {
  return parts.filter((part): part is Extract<Part, { kind: Kind }> => part.kind === kind);
}

/** How many different keys the board's keypad or encoder can tell. */
export function keyCountOf(part: KeypadPart | DecoderPart): number {
  return part.kind === 'keypad' ? part.rows.length * part.columns.length : 2 ** part.data.length;
}

export function shownWorthOf({ worth, hidesWorth }: LedPart): number | undefined {
  return hidesWorth ? undefined : worth;
}
