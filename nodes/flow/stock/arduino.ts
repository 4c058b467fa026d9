// The nodes of node-red-node-arduino, as a flow stores them.

import { SERVO_DEGREES } from '../../parts/servo/part.js';
import { define, payloads } from '../definition.js';
import * as field from '../fields.js';
import { ledPart, type Part } from '../parts.js';
import { levelOf, numberIn, unwanted, wordOf } from '../payloads.js';
import { parsePin, pinName, type PinUse } from '../pins.js';
import { textOf, type FlowNode } from '../stored.js';

/** These types use no pin. */
const PINLESS = ['string', 'sysex', 'reset', 'interval'] as const;
const PIN_USES = ['input', 'pullup', 'analog', 'output', 'pwm', 'servo'] as const;
/** A longer message would keep the line from the beat for too long. */
const MOST_BYTES = 500;
const INTERVALS = { min: 10, max: 65_535, isWhole: true };
export const OUTPUT_RANGES = { pwm: { min: 0, max: 255 }, servo: { min: 0, max: SERVO_DEGREES } };

export type StockUse = PinUse | (typeof PINLESS)[number];

export const isPinUse = (use: string): use is PinUse => PIN_USES.some((each) => each === use);

export function stockUseOf(state: string): StockUse {
  const use = [...PIN_USES, ...PINLESS].find((each) => each.toUpperCase() === state);
  if (!use) throw new Error(state ? `there is no pin type "${state.slice(0, 20)}"` : 'no type is chosen');
  return use;
}

export function pinUseOf(state: string): PinUse {
  const use = stockUseOf(state);
  if (!isPinUse(use)) throw new Error(`its type, ${use}, needs a computer at the other end of the cable`);
  return use;
}

export const intervalIn = (name: string, value: unknown): number => numberIn(name, value, INTERVALS);

/** A board node of version 1.x has one. */
export function intervalOf(board: FlowNode): number | undefined {
  const text = textOf(board, 'samplingInt');
  return text === '' ? undefined : intervalIn('the sampling interval', text);
}

/** Any other payload leaves a node of the type RESET cold. A text for the board is never a command. */
export function isReset(payload: unknown, use: StockUse): boolean {
  return (use !== 'string' && wordOf(payload) === 'reset') || (use === 'reset' && levelOf(payload) === 1);
}

function sysexIn(payload: unknown): number[] {
  const isShort = (Array.isArray(payload) || payload instanceof Uint8Array) && payload.length <= MOST_BYTES;
  const bytes: unknown[] = isShort ? [...(payload as unknown[])] : [];
  if (bytes.length > 0 && bytes.every((byte) => Number.isInteger(byte) && byte === (Number(byte) & 0x7f)))
    return bytes as number[];
  throw unwanted('msg.payload', `a list of 1 to ${MOST_BYTES} numbers from 0 to 127`, payload);
}

function stringIn(payload: unknown): string {
  const isPlain = ['string', 'number', 'boolean'].includes(typeof payload) || payload instanceof Uint8Array;
  const text = isPlain ? String(payload) : undefined;
  if (
    text !== undefined &&
    text.length <= MOST_BYTES &&
    new TextEncoder().encode(text).length * 2 <= MOST_BYTES
  )
    return text;
  throw unwanted('msg.payload', `a text of ${MOST_BYTES / 2} bytes at most`, payload);
}

/** The stock node throws on null, and says nothing about other values that it cannot use. */
export function outputValueOf(payload: unknown, use: StockUse): number | string | number[] {
  if (use === 'sysex') return sysexIn(payload);
  if (use === 'string') return stringIn(payload);
  if (use === 'interval') return intervalIn('msg.payload', payload);
  if (use === 'pwm' || use === 'servo') return numberIn('msg.payload', payload, OUTPUT_RANGES[use]);
  const level = levelOf(payload);
  if (level === undefined) throw unwanted('msg.payload', '1, 0, true, false, "on" or "off"', payload);
  return level;
}

const pin: field.Field<string> = {
  ...field.text('Pin', ''),
  isPin: true,
  claims: (raw, node, model) => {
    const use = textOf(node, 'state').toLowerCase();
    return isPinUse(use) ? [{ pin: parsePin(raw, use, model), use, isShared: true }] : [];
  },
};
const state: field.Field<StockUse> = { ...field.text('Type', ''), parse: stockUseOf };
const fields = { arduino: field.board, pin, state };

function part({ pin: text, state: use }: { pin: string; state: StockUse }, name: string): Part | undefined {
  if (!isPinUse(use)) return undefined;
  const number = parsePin(text, use);
  const label = name || pinName(number);
  if (use === 'servo') return { kind: 'servo', pin: number, label };
  if (use === 'analog') return { kind: 'pot', pin: number, label };
  if (use === 'input' || use === 'pullup')
    return { kind: 'button', pin: number, label, pullUp: use === 'pullup' };
  return ledPart(number, name, use === 'pwm');
}

const label = ({ pin: text, state: use }: { pin: string; state: StockUse }): string =>
  isPinUse(use) ? `Pin: ${text.toUpperCase()}` : use;

export const boardNode = define({
  type: 'arduino-board',
  kind: 'stock',
  role: 'board',
  fields: { device: field.text('Port', '') },
  label: ({ device }) => `board ${device}`,
});

export const inNode = define({
  type: 'arduino in',
  kind: 'stock',
  fields,
  label,
  part,
  sends: ({ state: use }) => (isPinUse(use) ? payloads(0, use === 'analog' ? 1023 : 1) : []),
});

export const outNode = define({
  type: 'arduino out',
  kind: 'stock',
  fields,
  label,
  part,
  takes: ({ payload }, { state: use }) =>
    use === 'reset' || isReset(payload, use) || outputValueOf(payload, use),
});
