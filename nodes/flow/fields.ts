// A field's `parse` is both the editor's validation and the runtime's reading of it.

import type { PinClaim } from './claims.js';
import { parseFormula } from './formula.js';
import { numberIn, wantedOf, type Range } from './payloads.js';
import type { Model } from './pinouts.js';
import { parsePin, parsePins, type ClaimUse } from './pins.js';
import { parseProperty, type Source } from './source.js';
import type { FlowNode } from './stored.js';

export type Control =
  | { kind: 'text' | 'lines' | 'checkbox' }
  | { kind: 'choice'; options: Record<string, string> }
  | { kind: 'config'; type: string; isOptional: boolean };

export interface Field<Value> {
  label: string;
  initial: string | number | boolean;
  control: Control;
  /** Shown after the input: a unit, or a few words of help. */
  hint?: string;
  /** Set on a field that names one pin, so that the editor can offer those that are free. */
  isPin?: true;
  /** Set on a number. */
  limits?: Range;
  /** The pins that it takes. Throws if this model of board cannot do the job there. */
  claims?(raw: string, node: FlowNode, model?: Model): Omit<PinClaim, 'owner'>[];
  /** Set on a field that names a flow variable. */
  variableUse?: 'reads' | 'writes';
  /** The values that it looks up, and that must be there. */
  reads?(value: Value): Source[];
  /** Set on a field that names phases of the node's game, so that the editor can offer them. */
  namesPhases?: true;
  /** What the node does with those phases, if it does more than watch for them. */
  phaseUse?: 'enters' | 'handles';
  /** Throws an error that says what is wanted. */
  parse(raw: string): Value;
}

const TEXT: Control = { kind: 'text' };

function parseNumber(raw: string, limits: Range): number {
  const { min, max, isWhole } = limits;
  const text = raw.trim();
  if (/^[1-9]\d{0,2},\d{3}$/.test(text))
    throw new Error(`"${text}" can be read in two ways; leave out the comma or use a point`);
  const number = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (number >= min && number <= max && (!isWhole || Number.isInteger(number))) return number;
  throw new Error(`must be ${wantedOf(limits)}`);
}

/** A text that is meant as one number gets the error for a number. */
function parseSource(raw: string, limits: Range): Source {
  if (/^[\s+-]*[\d.,\s]*$/.test(raw)) return { from: 'number', value: parseNumber(raw, limits) };
  try {
    const source = parseFormula(raw);
    if (source.from === 'number') numberIn('its result', source.value, limits);
    return source;
  } catch (cause) {
    const wanted = `must be ${wantedOf(limits)}, a variable or a formula`;
    throw new Error(`${wanted}: ${(cause as Error).message}`, { cause });
  }
}

function parsePhase(raw: string): string {
  const phase = raw.trim().toLowerCase().replace(/\s+/g, ' ');
  if (phase === '' || phase.includes(',')) throw new Error('must be the name of a phase');
  return phase;
}

export function number(label: string, initial: number, limits: Range, hint?: string): Field<number> {
  return { label, initial, control: TEXT, hint, limits, parse: (raw) => parseNumber(raw, limits) };
}

export function seconds(label: string, initial: number, min = 0.01, max = 86_400): Field<number> {
  return number(label, initial, { min, max }, 'seconds');
}

export function source(label: string, initial: string, limits: Range): Field<Source & Range> {
  return {
    label,
    initial,
    control: TEXT,
    hint: 'a number, flow.name, msg.name, or a formula such as flow.level * 10',
    reads: (value) => [value],
    parse: (raw) => ({
      ...limits,
      ...(parseProperty(raw) ?? parseSource(raw, limits)),
    }),
  };
}

/** A time that may be worked out anew for each message. A plain one stands in a sketch's config.h. */
export function duration(label: string, initial: number, min = 0.01): Field<number | (Source & Range)> {
  const limits = { min, max: 86_400 };
  return {
    ...number(
      label,
      initial,
      limits,
      'seconds: a number, flow.name, or a formula such as 2 - flow.level / 4',
    ),
    reads: (value) => (typeof value === 'number' ? [] : [value]),
    parse: (raw) => {
      const parsed = parseSource(raw, limits);
      return parsed.from === 'number' ? parsed.value : { ...limits, ...parsed };
    },
  };
}

/** The field may be left blank, as it is at first. */
export function optional<Value>(field: Field<Value>, hint: string): Field<Value | undefined> {
  return {
    ...field,
    initial: '',
    hint,
    reads: (value) => (value === undefined ? [] : (field.reads?.(value) ?? [])),
    parse: (raw) => (raw.trim() === '' ? undefined : field.parse(raw)),
  };
}

/** Parses to the key in the flow's context. */
export function flowVariable(
  label: string,
  initial: string,
  variableUse: 'reads' | 'writes' = 'writes',
): Field<string> {
  return {
    label,
    initial,
    control: TEXT,
    variableUse,
    parse: (raw) => {
      const key = raw.trim().replace(/^flow\./, '');
      if (!/^[A-Za-z_]\w*$/.test(key)) throw new Error(`must be a name such as ${initial}`);
      return key;
    },
  };
}

export function word(label: string, initial: string, hint?: string): Field<string> {
  const parse = (raw: string): string => {
    if (!/^[\w-]{1,30}$/.test(raw.trim()))
      throw new Error('must be one word of up to 30 plain letters or digits');
    return raw.trim().toLowerCase();
  };
  return { label, initial, control: TEXT, hint, parse };
}

export function phase(label: string, phaseUse: 'enters' | 'handles', initial = ''): Field<string> {
  return { label, initial, control: TEXT, namesPhases: true, phaseUse, parse: parsePhase };
}

/** With an initial value, it may be left blank. */
export function phases(label: string, initial = ''): Field<string[]> {
  return {
    label,
    initial,
    control: TEXT,
    namesPhases: true,
    hint: 'one or more phases, with commas',
    parse: (raw) => (initial && raw.trim() === '' ? [] : raw.split(',').map(parsePhase)),
  };
}

export function pin(label: string, initial: string, use: ClaimUse): Field<number> {
  const claims: Field<number>['claims'] = (raw, _node, model) => [{ pin: parsePin(raw, use, model), use }];
  return { label, initial, control: TEXT, isPin: true, claims, parse: (raw) => parsePin(raw, use) };
}

export function pins(label: string, initial: string, hint: string, min = 0, max = Infinity): Field<number[]> {
  return { label, initial, control: TEXT, hint, parse: (raw) => parsePins(raw, 'input', min, max) };
}

/** Makes a list of pins into pins that the node takes. */
export function claiming(use: ClaimUse, list: Field<number[]>): Field<number[]> {
  return { ...list, claims: (raw) => list.parse(raw).map((each) => ({ pin: each, use })) };
}

export function checkbox(label: string, initial: boolean, hint: string): Field<boolean> {
  return { label, initial, control: { kind: 'checkbox' }, hint, parse: (raw) => raw === 'true' };
}

/** The first option is the default. */
export function choice<Key extends string>(label: string, options: Record<Key, string>): Field<Key> {
  const keys = Object.keys(options) as Key[];
  return {
    label,
    initial: keys[0] ?? '',
    control: { kind: 'choice', options },
    parse: (raw) => {
      const key = keys.find((option) => option === raw.trim().toLowerCase());
      if (key === undefined) throw new Error(`must be one of ${keys.join(', ')}`);
      return key;
    },
  };
}

/** Parses to the config node's id. */
export function config(label: string, type: string, isOptional = false): Field<string> {
  return {
    label,
    initial: '',
    control: { kind: 'config', type, isOptional },
    parse: (raw) => {
      if (raw === '' && !isOptional) throw new Error('must be chosen');
      return raw;
    },
  };
}

export const board = config('Board', 'arduino-board');
export const game = config('Game', 'game');
export const chalkboard = config('Chalkboard', 'chalkboard');
export const turns = flowVariable('Turns in', 'flow.turns', 'reads');
export const turnsKept = flowVariable('Turns in', 'flow.turns');
export const countsWaking = checkbox('Waking key', false, 'the key that wakes the board is also a press');

export function text(label: string, initial: string): Field<string> {
  return { label, initial, control: TEXT, parse: (raw) => raw.trim().toLowerCase() };
}
