// Turns a piece of behaviour into C functions: one for each shape of the arguments that it gets.
// What differs from call to call becomes a parameter, and what never does is folded in.

import type { Problem } from '../flow/checks/problem.js';
import type { FlowNode } from '../flow/stored.js';
import { allOf, callOf, type Routine, type Statement, type Variable } from './c/tree.js';
import { NotYetKnown, type Findings, type Slot } from './findings.js';
import { codeOf, numOf, truth, type Numeric } from './values/numbers.js';
import { pointerTo } from './values/texts.js';
import {
  isKnown,
  isNumeric,
  isRecord,
  List,
  Maybe,
  Msg,
  Num,
  Text,
  Unsupported,
  type Value,
} from './values/value.js';
import { isSetting, type Writer } from './writer.js';

/** Far more than fit the chip. */
const MOST_ROUTINES = 3000;
const MOST_NESTING = 8;
/** The compiler follows the wires by calling itself, and its own stack has an end. */
const [DEPTH_TO_DEFER, MOST_DEPTH] = [40, 200];

const NO_RESULT =
  'a function of its behaviour returns a number, and can also fail or return nothing; check the values before calling it';

const isReturnOfNothing = ({ kind, value }: Statement): boolean =>
  kind === 'return' && (!value || value.type === 'void');

export interface Piece {
  /** The same in every pass. */
  key: string;
  name: string;
  node?: FlowNode;
  comment?: string;
  paramNames?: string[];
  run(...args: Value[]): Value;
}

export interface Prepared {
  routine: Routine;
  /** One for each of its parameters. */
  args: Value[];
  result: Slot;
}

/** A piece has read a property of its message that it was not given. */
class NeedsProperty extends Error {
  constructor(readonly key: string) {
    super();
  }
}

/** The arguments of a call, parted into what is fixed and what is passed. */
interface Shape {
  key: string[];
  traits: string[];
  leaves: { name: string; value: Value }[];
}

export class Routines {
  readonly problems: Problem[] = [];
  private readonly made = new Map<string, { routine: Routine; isPassed: boolean[] }>();
  private readonly deferred: (() => void)[] = [];
  private readonly results: Slot[] = [];

  constructor(
    private readonly out: Writer,
    private readonly findings: Findings,
  ) {}

  call(piece: Piece, args: Value[], traits: string[] = []): Value {
    const { routine, args: passed, result } = this.prepare(piece, args, traits);
    const codes = passed.map((value) =>
      value instanceof Text ? pointerTo(this.out, value) : codeOf(value as Numeric),
    );
    const call = callOf(routine, codes);
    if (!result.kind || result.isConstant) this.out.do(call);
    if (!result.kind) return undefined;
    const code = result.isConstant ? call : this.out.declare(piece.name, call);
    return result.valueIn(code.variable as Variable, code);
  }

  /** A `return` in the piece that is being compiled. */
  leave(value: Value): never {
    const result = this.results.at(-1);
    if (value === undefined || !result) this.out.leave();
    if (!isNumeric(value))
      throw new Unsupported("a behaviour's function can return only a number or a boolean");
    result.admit(value, 'the result');
    this.out.leave(codeOf(value));
  }

  /** Compiles `write` as a node's own work, and notes what it cannot do. */
  guarded(node: FlowNode | undefined, write: () => unknown): Routine['body'] {
    const attempt = (): void => {
      try {
        write();
      } catch (error) {
        // A plain Error is how the reading of a field says what is wrong with it.
        const isRefusal = error instanceof Unsupported || (error as Error).constructor === Error;
        if (isRefusal && node) this.problems.push({ node, text: (error as Error).message });
        else if (!(error instanceof NotYetKnown)) throw error;
      }
    };
    return this.out.block(attempt, node, 0).statements;
  }

  /** Compiles the pieces that were put off. */
  catchUp(): void {
    for (const compile of this.deferred) {
      try {
        compile();
      } catch (error) {
        if (!(error instanceof NeedsProperty)) throw error;
      }
    }
  }

  /** `mayDefer` is for a piece that runs later, as an event of its own. */
  prepare(piece: Piece, args: Value[], traits: string[] = [], mayDefer = false): Prepared {
    if (this.results.length === MOST_DEPTH)
      throw new Unsupported('it comes after too many nodes in a row; put a phase between them');
    for (;;) {
      const shape: Shape = { key: [piece.key], traits: [...traits], leaves: [] };
      const builders = args.map((arg, index) =>
        this.part(arg, piece.paramNames?.[index] ?? 'value', piece, shape),
      );
      try {
        return this.routineFor(piece, shape, builders, mayDefer && this.results.length >= DEPTH_TO_DEFER);
      } catch (error) {
        if (!(error instanceof NeedsProperty) || error.key !== piece.key) throw error;
      }
    }
  }

  private routineFor(
    piece: Piece,
    { key: parts, traits, leaves }: Shape,
    builders: ((leaves: Value[]) => Value)[],
    isDeferred: boolean,
  ): Prepared {
    const key = parts.join('\n');
    const result = this.findings.slot(`${key} result`, false);
    const slots = leaves.map(({ name, value }, index) => {
      const slot = this.findings.slot(`${key} ${index}`, false);
      slot.admit(value, name);
      return slot;
    });
    let made = this.made.get(key);
    if (!made) {
      if (this.made.size === MOST_ROUTINES)
        throw new Unsupported('the flow has too many paths to fit the chip');
      const variables = slots.map((slot, index): Variable => ({
        name: leaves[index]?.name ?? '',
        scope: 'local',
        isUnnamed: leaves[index]?.name === 'payload',
        ...slot.shape,
      }));
      const isPassed = slots.map((slot) => !slot.isConstant);
      const { name, node, comment } = piece;
      const routine: Routine = {
        name,
        node,
        comment,
        traits,
        type: 'void',
        params: variables.filter((_, index) => isPassed[index]),
        body: [],
      };
      this.made.set(key, (made = { routine, isPassed }));
      const values = slots.map((slot, index) => slot.valueIn(variables[index] as Variable));
      const compile = (): void => {
        this.results.push(result);
        try {
          routine.body = this.guarded(piece.node, () => piece.run(...builders.map((build) => build(values))));
        } catch (error) {
          this.made.delete(key);
          throw error;
        } finally {
          this.results.pop();
        }
        // C has no way to tell the caller, which would go on with a number that was never worked out.
        if (result.kind && node && allOf(routine.body).some(isReturnOfNothing))
          this.problems.push({ node, text: NO_RESULT });
        if (result.kind && !result.isConstant) routine.type = result.shape.type;
      };
      if (isDeferred) this.deferred.push(compile);
      else compile();
    }
    const { routine, isPassed } = made;
    return { routine, result, args: leaves.filter((_, index) => isPassed[index]).map(({ value }) => value) };
  }

  /** Adds a value to the shape. Returns how to put it together again within the function. */
  private part(
    value: Value,
    name: string,
    piece: Piece,
    shape: Shape,
    depth = 0,
  ): (leaves: Value[]) => Value {
    if (depth > MOST_NESTING) throw new Unsupported('a message keeps nesting within itself');
    const inner = (each: Value, itsName: string): ((leaves: Value[]) => Value) =>
      this.part(each, itsName, piece, shape, depth + 1);
    const fields = (
      entries: [string, Value][],
      payloadName?: string,
    ): ((leaves: Value[]) => [string, Value][]) => {
      const builders = entries.map(([key, each]) => {
        shape.key.push(`.${key}`);
        return [key, inner(each, key === 'payload' ? (payloadName ?? key) : key)] as const;
      });
      shape.key.push('}');
      return (leaves) => builders.map(([key, build]) => [key, build(leaves)]);
    };

    if (value instanceof Msg) {
      const readKey = `${piece.key} reads`;
      const read = [...this.findings.all<string>(readKey)].sort();
      const build = fields(
        read.map((key) => [key, value.get(key)]),
        value.payloadName,
      );
      const other = (key: string): never => {
        this.findings.add(readKey, key);
        throw new NeedsProperty(piece.key);
      };
      return (leaves) => new Msg(new Map(build(leaves)), other, value.payloadName);
    }
    if (value instanceof Maybe) {
      shape.key.push('maybe');
      const [isSet, build] = [
        inner(value.isSet, value.value === true ? `is ${name}` : `has ${name}`),
        inner(value.value, name),
      ];
      return (leaves) => new Maybe(truth(codeOf(isSet(leaves) as Numeric)), build(leaves));
    }
    if ((isRecord(value) && depth > 0) || ((isRecord(value) || Array.isArray(value)) && !isKnown(value))) {
      const build = fields(Object.entries(value));
      return (leaves) => Object.fromEntries(build(leaves));
    }
    if (value instanceof List && depth > 0)
      throw new Unsupported(
        'on the chip a list stays in its variable; take one item, such as flow.list[msg.index]',
      );
    // A number in a message is passed even if it is known, so that four buttons share one function.
    const isPassed =
      value instanceof Num
        ? !isSetting(value) || depth > 0
        : value instanceof Text || (isNumeric(value) && depth > 0 && name !== 'visit');
    if (isPassed) {
      shape.key.push(
        value instanceof Text ? 'text' : numOf(value as Numeric).isBoolean ? 'boolean' : 'number',
      );
      const index =
        shape.leaves.push({ name, value: value instanceof Text ? this.out.held(value, name) : value }) - 1;
      return (leaves) => leaves[index];
    }
    shape.key.push(this.spell(value));
    if (typeof value === 'string') shape.traits.push(value);
    return () => value;
  }

  private spell(value: Value): string {
    if (value instanceof Num)
      return JSON.stringify(value.code, (key, inner: unknown) =>
        key === 'node' ? (inner as FlowNode).id : inner,
      );
    if (value instanceof List) return value.key;
    if (typeof value !== 'function') return JSON.stringify(value) ?? 'undefined';
    return `function ${value.name}`;
  }
}
