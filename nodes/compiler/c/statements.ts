import type { FlowNode } from '../../flow/stored.js';
import { printed, type Spelling } from './expressions.js';
import { format, nameOf, variableIn, type Expr, type Statement, type Variable } from './tree.js';

const LINE_WIDTH = 110;

export interface Line {
  text: string;
  /** Those that it comes from. */
  nodes: FlowNode[];
}

export const line = (text: string, ...nodes: (FlowNode | undefined)[]): Line => ({
  text,
  nodes: nodes.filter((node) => node !== undefined),
});
export const indented = (lines: Line[]): Line[] =>
  lines.map(({ text, nodes }) => ({ text: text && `  ${text}`, nodes }));

/** Breaks a long line after a comma or an operator, but never within a string. */
export function wrapped({ text, nodes }: Line): Line[] {
  const indent = /^ */.exec(text)?.[0] ?? '';
  if (text.length <= LINE_WIDTH) return [{ text, nodes }];
  const [, code = '', comment] = /^((?:[^"]|"(?:\\.|[^"\\])*")*?) *\/\/ (.*)$/.exec(text) ?? [];
  if (comment) {
    const rows = comment.match(new RegExp(`\\S.{0,${LINE_WIDTH - 12}}(?= |$)|\\S+`, 'g')) ?? [];
    return [...rows.map((row) => `${indent}// ${row}`), ...(code.trim() ? [code] : [])].map((each) => ({
      text: each,
      nodes,
    }));
  }
  const breaks: { index: number; depth: number }[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|[()]|(?<=,|&&|\|\|) /g)) {
    if (token === ' ') breaks.push({ index, depth });
    if (token === '(' || token === ')') depth += token === '(' ? 1 : -1;
  }
  const fitting = breaks.filter(({ index }) => index <= LINE_WIDTH);
  const outermost = Math.min(...fitting.map((each) => each.depth));
  const at = (fitting.findLast((each) => each.depth === outermost) ?? breaks[0])?.index;
  if (at === undefined) return [{ text, nodes }];
  const rest = wrapped({ text: `${indent}    ${text.slice(at + 1)}`, nodes });
  return [
    { text: text.slice(0, at), nodes },
    ...rest.map((each) => ({ ...each, text: `${indent}    ${each.text.trimStart()}` })),
  ];
}

export function declarator({ type, room = 0, count, scope }: Variable, name: string): string {
  const items = count === undefined ? '' : `[${count}]`;
  if (type !== 'text') return `${type} ${name}${items}`;
  if (scope === 'table') return count === undefined ? `char ${name}[]` : `char *const ${name}${items}`;
  return `char ${name}${items}[${room + 1}]`;
}

function assignment(target: Expr, value: Expr, spelling: Spelling): string {
  const name = printed(target, spelling);
  const isTarget = (expr?: Expr): boolean =>
    !!expr && expr.kind !== 'string' && printed(expr, spelling) === name;
  if (target.type === 'text') {
    const pieces = value.kind === 'format' ? value.args : [value];
    if (pieces.length === 0) return `${name}[0] = '\\0';`;
    const [source, other] = pieces;
    const room = source?.type === 'text' && !other ? variableIn(source)?.room : undefined;
    if (source && room !== undefined && room <= (variableIn(target)?.room ?? 0))
      return `strcpy(${name}, ${printed(source, spelling)});`;
    const isAdded = isTarget(pieces[0]);
    return `text_${isAdded ? 'add' : 'set'}(${name}, ${printed(format(pieces.slice(isAdded ? 1 : 0)), spelling)});`;
  }
  const [left, right] = value.args;
  // Where the sum needs a cast, it does not fit the variable either, and a check has come first.
  const isStep = value.kind === 'infix' && ['+', '-', '|', '^'].includes(value.text) && isTarget(left);
  return isStep && right
    ? `${name} ${value.text}= ${printed(right, spelling)};`
    : `${name} = ${printed(value, spelling)};`;
}

function simple(statement: Exclude<Statement, { kind: 'if' }>, spelling: Spelling): string[] {
  const value = statement.value && printed(statement.value, spelling);
  if (statement.kind === 'set') return [assignment(statement.target, statement.value, spelling)];
  if (statement.kind === 'do') return [`${value};`];
  if (statement.kind === 'return') return [value ? `return ${value};` : 'return;'];
  const { variable } = statement;
  const declared = declarator(variable, spelling.variable(variable));
  if (variable.type !== 'text') return [`const ${declared} = ${value};`];
  return [
    `${declared};`,
    ...(statement.value ? [assignment(nameOf(variable), statement.value, spelling)] : []),
  ];
}

/** An `if` and its `else if`s, each with its test and its block. */
function branchesOf(
  { value, then, otherwise, nodes, counter }: Statement & { kind: 'if' },
  spelling: Spelling,
): { head: Line; block: Statement[] }[] {
  const [next] = otherwise;
  const [test, name] = [printed(value, spelling), counter && spelling.variable(counter)];
  const head = counter
    ? `for (${counter.type} ${name} = ${counter.initial?.text}; ${test}; ${name}++)`
    : `if (${test})`;
  const own = { head: line(head, ...nodes), block: then };
  if (!next) return [own];
  if (otherwise.length > 1 || next.kind !== 'if' || next.counter)
    return [own, { head: line('', ...nodes), block: otherwise }];
  return [own, ...branchesOf(next, spelling)];
}

function conditional(statement: Statement & { kind: 'if' }, spelling: Spelling): Line[] {
  const branches = branchesOf(statement, spelling).map(({ head, block }, index) => ({
    head: { ...head, text: index > 0 ? `else ${head.text}`.trim() : head.text },
    inside: linesOf(block, spelling),
    isSimple: block[0]?.kind !== 'if',
  }));
  const short = branches.flatMap(({ head, inside: [only, other], isSimple }) =>
    only && !other && isSimple && head.text.length + only.text.length < LINE_WIDTH - 8
      ? line(`${head.text} ${only.text}`, ...head.nodes, ...only.nodes)
      : [],
  );
  if (short.length === branches.length) return short;
  const long = branches.flatMap(({ head, inside }, index) => [
    { ...head, text: `${index > 0 ? '} ' : ''}${head.text} {` },
    ...indented(inside),
  ]);
  return [...long, line('}')];
}

export function linesOf(statements: readonly Statement[], spelling: Spelling): Line[] {
  return statements.flatMap((each) =>
    each.kind === 'if'
      ? conditional(each, spelling)
      : simple(each, spelling).map((text) => line(text, ...each.nodes)),
  );
}
