const MOST_SHOWN = 20;

/** Short, whatever its size. */
function sketchOf(value: unknown): string {
  if (typeof value === 'string')
    return `'${value.slice(0, MOST_SHOWN)}'${value.length > MOST_SHOWN ? '...' : ''}`;
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? 'an object' : String(value);
}

/** An error for a value that a node cannot use. */
export function unwanted(name: string, wanted: string, value: unknown): Error {
  return new Error(`${name} must be ${wanted}, not ${sketchOf(value)}`);
}

export function blame(place: string, error: unknown): Error {
  return new Error(`${place}: ${(error as Error).message}`, { cause: error });
}

/** The word in a short text, number or boolean, whatever its case and spacing. */
export function wordOf(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'string' && value.length <= 100 ? value.trim().toLowerCase() : '';
}

const LEVELS = new Map(Object.entries({ 1: 1, true: 1, on: 1, 0: 0, false: 0, off: 0 }));

export function levelOf(value: unknown): number | undefined {
  return LEVELS.get(wordOf(value));
}

export function levelIn(name: string, value: unknown): number {
  const level = levelOf(value);
  if (level === undefined) throw unwanted(name, '1 or 0', value);
  return level;
}

export interface Range {
  min: number;
  max: number;
  isWhole?: boolean;
}

export function wantedOf({ min, max, isWhole }: Range): string {
  return `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`;
}

export function numberIn(name: string, value: unknown, range: Range): number {
  const { min, max, isWhole } = range;
  const word = typeof value === 'boolean' ? '' : wordOf(value);
  const number = word === '' ? NaN : Number(word);
  if (number >= min && number <= max && (!isWhole || Number.isInteger(number))) return number;
  throw unwanted(name, wantedOf(range), value);
}

export interface Digits {
  count: number;
  /** For the error. */
  wanted: string;
}

/** A text must have all its digits, and a number need not have its leading zeros. */
export function digitsIn(name: string, value: unknown, { count, wanted }: Digits): number {
  const text =
    typeof value === 'number' ? String(value).padStart(count, '0') : wordOf(value).replace(/\s/g, '');
  if (text.length !== count || /\D/.test(text)) throw unwanted(name, wanted, value);
  return Number(text);
}
