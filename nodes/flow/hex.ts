// Whole numbers as datasheets write them.

import { unwanted, wordOf, type Range } from './payloads.js';

/** Such as 0x48. */
export function hexOf(number: number): string {
  return `0x${number.toString(16).toUpperCase().padStart(2, '0')}`;
}

/** Reads 0x48, 48h, 0b1001000 and 72 alike. Undefined for anything else. */
export function wholeNumberOf(value: unknown): number | undefined {
  const word = wordOf(value).replace(/^([\da-f]+)h$/, '0x$1');
  return /^(0x[\da-f]+|0b[01]+|[+-]?\d+)$/.test(word) ? Number(word) : undefined;
}

export function wholeNumberIn(name: string, value: unknown, { min, max }: Range): number {
  const number = wholeNumberOf(value);
  if (number !== undefined && number >= min && number <= max) return number;
  throw unwanted(name, `a whole number from ${min} to ${max}`, value);
}
