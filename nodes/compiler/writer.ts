import anyAscii from 'any-ascii';
import type { FlowNode } from '../flow/stored.js';
import {
  acts,
  infix,
  nameOf,
  partsOf,
  string,
  word,
  type Expr,
  type Statement,
  type Variable,
} from './c/tree.js';
import { codeOf, numOf, typeOf, type Numeric, type Truth } from './values/numbers.js';
import { heldText } from './values/texts.js';
import { isRecord, Maybe, Num, Text, type Value } from './values/value.js';

type Bare<S> = S extends Statement ? Omit<S, 'nodes'> : never;

/** Thrown after a statement that leaves the function: nothing more belongs in that block. */
export class Left extends Error {}

/** Collects the statements of the block that is being compiled. */
export class Writer {
  /** The node that they come from. */
  node?: FlowNode;
  /** How many `if`s lie between the block and its function. */
  depth = 0;
  /** Whether a variable may hold a text that is not the same in HTML. */
  hasStoredMarkup = false;
  private statements: Statement[] = [];

  add(statement: Bare<Statement>): void {
    this.statements.push({ ...statement, nodes: this.node ? [this.node] : [] });
  }

  addAll(statements: Statement[]): void {
    this.statements.push(...statements);
  }

  do(value: Expr): void {
    this.add({ kind: 'do', value });
  }

  set(target: Expr, value: Expr): void {
    this.add({ kind: 'set', target, value });
  }

  leave(value?: Expr): never {
    this.add({ kind: 'return', value });
    throw new Left();
  }

  /** Where the hosted node would raise an error. */
  fail(text: string): never {
    this.leave(acts('fail', 'void', string(anyAscii(text))));
  }

  block(
    write: () => unknown,
    node = this.node,
    depth = this.depth + 1,
  ): { statements: Statement[]; hasLeft: boolean } {
    const outer = { statements: this.statements, node: this.node, depth: this.depth };
    const statements: Statement[] = [];
    Object.assign(this, { statements, node, depth });
    try {
      write();
      return { statements, hasLeft: false };
    } catch (error) {
      if (error instanceof Left) return { statements, hasLeft: true };
      throw error;
    } finally {
      Object.assign(this, outer);
    }
  }

  if(test: Truth, then: () => unknown, otherwise: () => unknown = () => undefined): void {
    if (!(test instanceof Num)) return void (test ? then() : otherwise());
    const [yes, no] = [this.block(then), this.block(otherwise)];
    this.add({ kind: 'if', value: test.code, then: yes.statements, otherwise: no.statements });
    if (yes.hasLeft && no.hasLeft) throw new Left();
  }

  for(name: string, start: number, end: Numeric, write: (counter: Numeric) => void): void {
    const bounds = { min: start, max: numOf(end).bounds.max, isWhole: true };
    if (bounds.max <= start) return;
    const counter: Variable = { name, type: typeOf(bounds), scope: 'local', initial: word(start) };
    const { statements } = this.block(() =>
      write(new Num(nameOf(counter), { ...bounds, max: bounds.max - 1 })),
    );
    this.add({
      kind: 'if',
      value: infix(nameOf(counter), '<', codeOf(end), 'bool'),
      then: statements,
      otherwise: [],
      counter,
    });
  }

  declare(name: string, value: Expr, type = value.type): Expr {
    const variable: Variable = { name, type, scope: 'local', isUnnamed: true };
    this.add({ kind: 'declare', variable, value });
    return nameOf(variable);
  }

  /** For a behaviour's `const`. */
  named(value: Value, name: string): Value {
    const held = this.held(value, name);
    const variable = held instanceof Num ? held.code.variable : undefined;
    if (variable?.isUnnamed) Object.assign(variable, { name, isUnnamed: false });
    return held;
  }

  /** The value as it is now, whatever later statements change. */
  held(value: Value, name: string): Value {
    if (value instanceof Maybe)
      return new Maybe(this.held(value.isSet, `has ${name}`) as Num, this.held(value.value, name));
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.held(inner, key)]));
    if (value instanceof Text) return heldText(this, value, name);
    if (!(value instanceof Num) || isSetting(value)) return value;
    const { code, bounds, isBoolean } = value;
    return code.variable?.scope === 'local'
      ? value
      : new Num(this.declare(name, code, isBoolean ? 'bool' : typeOf(bounds)), bounds, isBoolean);
  }
}

/** Made only of what stands in config.h. */
export function isSetting({ code }: Num): boolean {
  return partsOf(code).every(
    ({ variable, effect, routine }) => !effect && !routine && (!variable || variable.scope === 'setting'),
  );
}
