// A node while it is compiled. A behaviour.ts sees it as its GameNode; a chip.ts also writes C through it.

import type { Definition, Fields, Settings } from '../flow/definition.js';
import { isWire } from '../flow/flow.js';
import { levelIn, numberIn, type Range } from '../flow/payloads.js';
import { pinName, A0 } from '../flow/pins.js';
import { attempt } from '../flow/attempt.js';
import { nameOfSource, type Source } from '../flow/source.js';
import { textOf, type FlowNode } from '../flow/stored.js';
import { acts, nameOf, word, type CType, type Expr, type Variable } from './c/tree.js';
import { worked } from './formulas.js';
import { namesOf } from './node-names.js';
import type { Pass } from './pass.js';
import {
  bounded,
  codeOf,
  compared,
  not,
  or,
  rounded,
  truth,
  ZERO_OR_ONE,
  type Numeric,
  type Truth,
} from './values/numbers.js';
import { propertyOf } from './values/operations.js';
import {
  isKnown,
  isNumeric,
  isRecord,
  Maybe,
  Msg,
  Num,
  Text,
  Unsupported,
  type Value,
} from './values/value.js';
import type { Scope } from './variables.js';
import type { Writer } from './writer.js';

/** Each error's text takes room in flash. */
const MOST_LABEL_CHARACTERS = 30;

export type Handler = (msg: Msg) => unknown;

/** The default export of a node's chip.ts. */
export interface Chip<F extends Fields = Fields> {
  start(node: ChipNode, settings: Settings<F>): Handler | void;
}

/** For a node that works a part of the board: it writes the calls of the sketch's library. */
export function chip<F extends Fields>(_definition: Definition<F>, start: Chip<F>['start']): Chip<F> {
  return { start };
}

export class ChipNode {
  readonly out: Writer;
  readonly label: string;
  /** What its functions and variables are named after. */
  readonly name: string;
  handler?: Handler;
  /** Called with each message before the handler. */
  readonly observers: Handler[] = [];

  constructor(
    readonly pass: Pass,
    readonly stored: FlowNode,
  ) {
    const { flow } = pass;
    this.out = pass.out;
    this.label = flow.labelOf(stored);
    this.name = pass.findings.once('names', () => namesOf(flow, pass.nodes)).get(stored) ?? '';
  }

  send(port: number, fields: Msg | Record<string, Value>): void {
    const msg = fields instanceof Msg ? fields : new Msg().with(fields);
    const { flow } = this.pass;
    for (const edge of flow.edgesFrom(this.stored))
      if (isWire(edge) && !edge.isHeard && edge.port === port) this.pass.deliver(edge.to, msg);
    if (port === 0) this.pass.tell(this.stored, msg);
  }

  /** Whether a node of the sketch is wired to this port. */
  leadsOnFrom(port: number): boolean {
    const { flow, subject } = this.pass;
    return flow.edgesFrom(this.stored).some((edge) => edge.port === port && subject.chips.has(edge.to));
  }

  do(call: string, ...args: Expr[]): void {
    this.out.do(acts(call, 'void', ...args));
  }

  /** Where the hosted node would raise an error. */
  fail(text: string): never {
    this.out.fail(`${this.label.slice(0, MOST_LABEL_CHARACTERS)}: ${text}`);
  }

  /** A constant in config.h. Nodes that give it the same name and value share it. */
  setting(name: string, type: CType, value: string | number, comment?: string): Expr {
    const variable = this.pass.shared(`${name} ${value}`, (): Variable => ({
      name,
      type,
      scope: 'setting',
      initial: word(value, type),
      comment,
      node: this.stored,
    }));
    return nameOf(variable);
  }

  pin(pin: number, name = textOf(this.stored, 'name') || pinName(pin)): Expr {
    return this.pass.shared(`pin ${pin}`, () =>
      this.setting(`${name} pin`, 'uint8_t', pin < A0 ? pin : pinName(pin)),
    );
  }

  global(name: string, type: CType, rest?: Partial<Variable>): Variable {
    return { name: `${this.name} ${name}`, type, scope: 'global', node: this.stored, ...rest };
  }

  /** For what happens on the board, whatever the phase. The test is left out if nothing follows from it. */
  when(call: Expr, write: () => void): void {
    this.pass.findings.add('sources', this.stored);
    this.pass.addEvent(this.stored, () => this.out.if(truth(call), write));
  }

  /** A property of the message, or a variable. */
  lookUp(from: Scope | 'msg', path: string, msg: Msg): Value {
    if (from !== 'msg') return this.pass.variables.get(this.stored, from, path);
    return path.split('.').reduce<Value>((holder, name) => propertyOf(this.out, holder, name), msg);
  }

  read(source: Source, msg: Msg): Value {
    if (source.from === 'formula' || source.from === 'item') return worked(this, source, msg);
    return source.from === 'number' ? source.value : this.lookUp(source.from, source.path, msg);
  }

  /** Fails for a value that is not set. */
  required(name: string, value: Value): Value {
    if (value === undefined) this.fail(`${name} is not set`);
    if (!(value instanceof Maybe)) return value;
    this.out.if(not(value.isSet), () => this.fail(`${name} is not set`));
    return value.value;
  }

  number(name: string, given: Value, range: Range): Numeric {
    const value = this.required(name, given);
    const wanted = (): never => this.fail(`${name} is out of range`);
    if (isKnown(value)) return attempt(() => numberIn(name, value, range)) ?? wanted();
    if (value instanceof Text)
      throw new Unsupported(
        `${name} is a text here, and the chip does not turn texts into numbers; send a number`,
      );
    if (!(value instanceof Num) || value.isBoolean || isRecord(value)) return wanted();

    const whole = range.isWhole ? rounded('round', value) : value;
    const isFraction: Truth = range.isWhole === true && !value.bounds.isWhole && compared(whole, '!=', value);
    this.out.if(
      [compared(value, '<', range.min), compared(value, '>', range.max), isFraction].reduce(or),
      wanted,
    );
    const [min, max] = [Math.max(value.bounds.min, range.min), Math.min(value.bounds.max, range.max)];
    const bounds = range.isWhole
      ? { min: Math.ceil(min), max: Math.floor(max), isWhole: true }
      : { ...value.bounds, min, max };
    return bounded(bounds, () => codeOf(whole));
  }

  level(name: string, value: Value): Numeric {
    if (isKnown(value)) return attempt(() => levelIn(name, value)) ?? this.fail(`${name} must be 1 or 0`);
    const set = this.required(name, value);
    return this.number(
      name,
      set instanceof Num ? new Num(set.code, set.bounds) : typeof set === 'boolean' ? Number(set) : set,
      ZERO_OR_ONE,
    );
  }

  readNumber(source: Numeric | (Source & Range), msg: Msg): Numeric {
    if (isNumeric(source)) return source;
    return this.number(nameOfSource(source), this.read(source, msg), source);
  }
}
