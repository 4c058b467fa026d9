import { parsePin, pinName, type PinUse } from './pins.js';

export const MAX_MATRIX_LINES = 7;
/** A contact is a button's pin, or this plus a key's code. */
export const FIRST_KEY_CONTACT = 100;

export function parsePins(text: string, use: PinUse, min = 0, max = Infinity): number[] {
  const pins = (text.match(/[^\s,;]+/g) ?? []).map((name) => parsePin(name, use));
  const twice = pins.find((pin, index) => pins.indexOf(pin) < index);
  if (twice) throw new Error(`${pinName(twice)} is given twice`);
  if (pins.length < min || pins.length > max) throw new Error(`must be ${min} to ${max} pins`);
  return pins;
}

/** A row to a line, or to a word if there is one line. Spaces within a line part longer labels. */
export function parseKeyLabels(text: string): string[][] {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const rows = lines.length === 1 ? (text.match(/\S+/g) ?? []) : lines;
  return rows.map((row) => (/\s/.test(row) ? row.split(/\s+/) : [...row]));
}
