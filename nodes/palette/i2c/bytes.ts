// Between a payload and the bytes on the bus.

import { wholeNumberIn } from '../../flow/hex.js';
import { unwanted, type Range } from '../../flow/payloads.js';

/** TWI_CAPACITY in twi.h. A register counts among the bytes that are written. */
export const MOST_BYTES = 32;
export const MOST_BYTES_OF_NUMBER = 4;
const LONGEST_TEXT = 400;

export interface Form {
  format: 'bytes' | 'unsigned' | 'signed';
  length: number;
  order: 'high' | 'low';
}

export function rangeOf({ format, length }: Pick<Form, 'format' | 'length'>): Range {
  const count = 256 ** length;
  const min = format === 'signed' ? -count / 2 : 0;
  return { min, max: min + count - 1, isWhole: true };
}

export function bytesOfNumber(number: number, { length, order }: Omit<Form, 'format'>): number[] {
  const lowFirst = Array.from({ length }, (_, place) => (number >> (8 * place)) & 0xff);
  return order === 'low' ? lowFirst : lowFirst.reverse();
}

export function payloadOf(bytes: number[], form: Form): number | number[] {
  if (form.format === 'bytes') return bytes;
  const number = (form.order === 'low' ? bytes.toReversed() : bytes).reduce((sum, byte) => sum * 256 + byte);
  return number > rangeOf(form).max ? number - 256 ** form.length : number;
}

function itemsOf(payload: unknown): ArrayLike<unknown> | undefined {
  if (Array.isArray(payload) || payload instanceof Uint8Array) return payload;
  if (typeof payload === 'number') return [payload];
  return typeof payload === 'string' && payload.length <= LONGEST_TEXT
    ? payload.split(/[\s,]+/).filter(Boolean)
    : undefined;
}

/** `room` is how many bytes fit behind the register. */
export function bytesIn(payload: unknown, form: Form, room: number): number[] {
  if (form.format !== 'bytes')
    return bytesOfNumber(wholeNumberIn('msg.payload', payload, rangeOf(form)), form);
  const items = itemsOf(payload);
  if (!items) throw unwanted('msg.payload', 'a byte or a list of bytes', payload);
  if (items.length > room)
    throw new Error(`msg.payload has ${items.length} bytes, and ${room} at most fit in one write`);
  return Array.from(items, (item) => wholeNumberIn('each byte of msg.payload', item, { min: 0, max: 255 }));
}
