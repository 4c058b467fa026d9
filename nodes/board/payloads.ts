import { inspect } from 'node:util';
import { labelOf } from '../wiring/flow.js';

/** An error for a value that a node cannot use. The value is cut short, whatever its size. */
export function unwanted(name: string, wanted: string, value: unknown): Error {
  const limits = { depth: 0, maxStringLength: 20, maxArrayLength: 3, breakLength: Infinity };
  return new Error(`${name} must be ${wanted}, not ${inspect(value, limits).slice(0, 60)}`);
}

export function blame(node: { type: string; name?: string }, error: unknown): Error {
  return new Error(`${labelOf(node)}: ${(error as Error).message}`, { cause: error });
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

export interface Range {
  min: number;
  max: number;
  isWhole?: boolean;
}

export function numberIn(name: string, value: unknown, { min, max, isWhole }: Range): number {
  const word = typeof value === 'boolean' ? '' : wordOf(value);
  const number = word === '' ? NaN : Number(word);
  if (number >= min && number <= max && (!isWhole || Number.isInteger(number))) return number;
  throw unwanted(name, `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`, value);
}
