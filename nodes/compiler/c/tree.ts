// A sketch before it is printed.

import type { FlowNode } from '../../flow/stored.js';

/** From the narrowest to the widest. None is unsigned and as wide as an int, so none wraps in a comparison. */
export const NUMBER_TYPES = ['bool', 'uint8_t', 'int16_t', 'int32_t', 'float'] as const;
export type CType =
  | (typeof NUMBER_TYPES)[number]
  | 'void'
  | 'char'
  | 'text'
  | 'uint32_t'
  | 'Wait'
  | 'Delays'
  | 'Standing'
  | 'Note';

export interface Variable {
  /** In any words; the printer makes an identifier of them. */
  name: string;
  type: CType;
  /** A `setting` stands in config.h, a `table` is a constant list, and `flow` is a flow variable. */
  scope: 'local' | 'global' | 'flow' | 'setting' | 'table';
  /** The characters that a text has room for. */
  room?: number;
  /** Set on a list. */
  count?: number;
  initial?: Expr;
  comment?: string;
  node?: FlowNode;
  /** Set on the setting that stands for the rules. It changes with an edit to a setting of these nodes. */
  ruleNodes?: ReadonlySet<FlowNode>;
  /** Set where the name is the compiler's own, and known to be free in C. */
  isOurWord?: true;
  /** Set on a local that takes the name of the first constant to hold it. */
  isUnnamed?: boolean;
}

export interface Expr {
  kind:
    | 'word'
    | 'phase'
    | 'string'
    | 'variable'
    | 'call'
    | 'infix'
    | 'prefix'
    | 'choice'
    | 'index'
    | 'member'
    | 'list'
    | 'format'
    | 'numeral';
  /** The word, the string, the operator or the function's name. */
  text: string;
  args: Expr[];
  /** Wide enough for its value. */
  type: CType;
  variable?: Variable;
  routine?: Routine;
  /** A library call `acts` if it changes something, and `looks` if its result may change by itself. */
  effect?: 'acts' | 'looks';
}

export type Statement = (
  | { kind: 'declare'; variable: Variable; value?: Expr }
  | { kind: 'set'; target: Expr; value: Expr }
  | { kind: 'do'; value: Expr }
  | { kind: 'return'; value?: Expr }
  // With a counter it is a loop, which repeats while its test holds.
  | { kind: 'if'; value: Expr; then: Statement[]; otherwise: Statement[]; counter?: Variable }
) & { nodes: FlowNode[] };

export interface Routine {
  name: string;
  /** What tells it from the other versions of the same piece of behaviour. */
  traits: string[];
  comment?: string;
  params: Variable[];
  type: CType;
  body: Statement[];
  node?: FlowNode;
}

const make = (kind: Expr['kind'], text: string, type: CType, args: Expr[] = []): Expr => ({
  kind,
  text,
  type,
  args,
});

export const word = (text: string | number, type: CType = 'int16_t'): Expr =>
  make('word', String(text), type);
export const string = (text: string): Expr => make('string', text, 'text');
export const nameOf = (variable: Variable): Expr => ({ ...make('variable', '', variable.type), variable });
export const addressOf = (variable: Variable): Expr => make('prefix', '&', variable.type, [nameOf(variable)]);
export const infix = (left: Expr, operator: string, right: Expr, type: CType): Expr =>
  make('infix', operator, type, [left, right]);
export const prefix = (operator: string, operand: Expr, type: CType): Expr =>
  make('prefix', operator, type, [operand]);
export const choice = (test: Expr, yes: Expr, no: Expr, type: CType): Expr =>
  make('choice', '', type, [test, yes, no]);
export const itemOf = (list: Expr, index: Expr, type: CType): Expr => make('index', '', type, [list, index]);
export const memberOf = (record: Expr, name: string, type: CType): Expr =>
  make('member', name, type, [record]);
export const list = (items: Expr[]): Expr => make('list', '', 'void', items);
/** Printed as a printf format and its arguments. */
export const format = (pieces: Expr[]): Expr => make('format', '', 'text', pieces);
/** In a format: `how` is what follows its %, such as "04d". */
export const numeral = (number: Expr, how: string): Expr => make('numeral', how, number.type, [number]);

export const pure = (name: string, type: CType, ...args: Expr[]): Expr => make('call', name, type, args);
export const looks = (name: string, type: CType, ...args: Expr[]): Expr => ({
  ...pure(name, type, ...args),
  effect: 'looks',
});
export const acts = (name: string, type: CType, ...args: Expr[]): Expr => ({
  ...pure(name, type, ...args),
  effect: 'acts',
});
export const callOf = (routine: Routine, args: Expr[]): Expr => ({
  ...make('call', '', routine.type, args),
  routine,
});

const OPPOSITES = new Map(
  Object.entries({
    '==': '!=',
    '!=': '==',
    '<': '>=',
    '>=': '<',
    '>': '<=',
    '<=': '>',
    '&&': '||',
    '||': '&&',
  }),
);

export function negation(test: Expr): Expr {
  const [left, right] = test.args as [Expr, Expr];
  if (test.kind === 'prefix' && test.text === '!') return left;
  const opposite = test.kind === 'infix' && OPPOSITES.get(test.text);
  if (!opposite) return prefix('!', test, 'bool');
  const isLogic = opposite === '&&' || opposite === '||';
  return isLogic
    ? infix(negation(left), opposite, negation(right), 'bool')
    : infix(left, opposite, right, 'bool');
}

/** It and all its parts. */
export function partsOf(expr: Expr | undefined, found: Expr[] = []): Expr[] {
  if (expr) found.push(expr);
  for (const arg of expr?.args ?? []) partsOf(arg, found);
  return found;
}

/** These and all those within them. */
export function allOf(statements: readonly Statement[], found: Statement[] = []): Statement[] {
  for (const each of statements) {
    found.push(each);
    if (each.kind === 'if') allOf(each.otherwise, allOf(each.then, found));
  }
  return found;
}

/** What the statements themselves work out, but for the variables that they set. */
export function partsIn(...statements: Statement[]): Expr[] {
  const found: Expr[] = [];
  for (const each of statements)
    partsOf(each.kind === 'set' ? each.target.args[1] : undefined, partsOf(each.value, found));
  return found;
}

export function variableIn(target: Expr | undefined): Variable | undefined {
  return target && (target.variable ?? variableIn(target.args[0]));
}

/** A copy, in which `change` has had each expression, from the innermost out. */
export function rewritten(statements: readonly Statement[], change: (expr: Expr) => Expr): Statement[] {
  const inExpr = (expr: Expr): Expr => change({ ...expr, args: expr.args.map(inExpr) });
  return statements.map((each) => {
    const copy = { ...each, value: each.value && inExpr(each.value) } as Statement;
    if (copy.kind === 'set') copy.target = inExpr(copy.target);
    if (copy.kind === 'if')
      [copy.then, copy.otherwise] = [rewritten(copy.then, change), rewritten(copy.otherwise, change)];
    return copy;
  });
}

/** These routines and all that they call, each after those that it calls. */
export function routinesFrom(roots: readonly Routine[], onRecursion?: (routine: Routine) => void): Routine[] {
  const [done, open] = [new Set<Routine>(), new Set<Routine>()];
  const visit = (routine: Routine): void => {
    if (open.has(routine)) onRecursion?.(routine);
    if (open.has(routine) || done.has(routine)) return;
    open.add(routine);
    for (const { routine: callee } of partsIn(...allOf(routine.body))) if (callee) visit(callee);
    open.delete(routine);
    done.add(routine);
  };
  roots.forEach(visit);
  return [...done];
}
