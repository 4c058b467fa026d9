// Prints expressions. An int has 16 bits on this chip, so a result that needs more gets a cast.

import anyAscii from 'any-ascii';
import { romCodeOf } from '../../board/lcd-characters.js';
import { NUMBER_TYPES, type CType, type Expr, type Routine, type Variable } from './tree.js';

export interface Spelling {
  variable(variable: Variable): string;
  routine(routine: Routine): string;
  phase(name: string): string;
}

const LEVELS = [
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
const BITWISE = ['|', '^', '&', '<<', '>>'];
const ESCAPES: Partial<Record<string, string>> = { '\n': '\\n', '"': '\\"', '\\': '\\\\' };

const levelOf = ({ text }: Expr): number => LEVELS.findIndex((operators) => operators.includes(text));
const rankOf = (type: CType): number => NUMBER_TYPES.indexOf(type as 'bool');
const widest = (...types: CType[]): CType =>
  types.reduce((one, other) => (rankOf(other) > rankOf(one) ? other : one), 'int16_t');

/** The type that C gives it. */
function cTypeOf(expr: Expr): CType {
  const { kind, text, args, type, variable } = expr;
  if (variable) return variable.type;
  if (rankOf(type) <= 0) return type;
  if (kind === 'choice') return widest(...args.slice(1).map(cTypeOf));
  if (kind === 'prefix' || kind === 'numeral' || text === 'min' || text === 'max')
    return widest(...args.map(cTypeOf));
  return kind === 'infix' ? widest(type, ...args.map(cTypeOf)) : type;
}

/** A character that the LCD has outside ASCII is written as its code there. */
function quoted(text: string): string {
  const escape = (character: string): string =>
    ESCAPES[character] ?? `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const onChip = (character: string): string => {
    const code = romCodeOf(character);
    return code === undefined ? anyAscii(character) : String.fromCharCode(code);
  };
  // Two question marks could begin a trigraph.
  return `"${Array.from(text, onChip)
    .join('')
    .replace(/[^ -~]|["\\]/g, escape)
    .replace(/(?<=\?)\?/g, '\\?')}"`;
}

function formatOf(pieces: Expr[], spelling: Spelling): string {
  const flat = (piece: Expr): Expr[] => (piece.kind === 'format' ? piece.args.flatMap(flat) : [piece]);
  const all = pieces.flatMap(flat);
  const placeOf = (piece: Expr): string => {
    if (piece.kind === 'string') return piece.text.replaceAll('%', '%%');
    const type = cTypeOf(piece);
    if (type === 'text' || type === 'char') return type === 'text' ? '%s' : '%c';
    return `%${piece.kind === 'numeral' ? piece.text : 'd'}`.replace(/(?=.$)/, type === 'int32_t' ? 'l' : '');
  };
  const values = all.filter(({ kind }) => kind !== 'string').map((piece) => printed(piece, spelling));
  return [quoted(all.map(placeOf).join('')), ...values].join(', ');
}

function infixOf(expr: Expr, spelling: Spelling): string {
  const { text: operator, type, args } = expr;
  const [left, right] = args as [Expr, Expr];
  const side = (operand: Expr, isRight: boolean): string => {
    if (operand.kind !== 'infix') return operandOf(operand, spelling);
    const isSameChain = operand.text === operator && (!isRight || operator === '&&' || operator === '||');
    const isConfusing =
      operand.text !== operator &&
      (BITWISE.includes(operator) || BITWISE.includes(operand.text) || operand.text === '&&');
    const binds =
      isSameChain ||
      levelOf(operand) > levelOf(expr) ||
      (levelOf(operand) === levelOf(expr) && !isRight && type !== 'bool');
    return binds && !isConfusing ? printed(operand, spelling) : `(${printed(operand, spelling)})`;
  };
  const operands = operator === '<<' ? [left] : args;
  if (rankOf(type) <= rankOf(widest(...operands.map(cTypeOf))))
    return `${side(left, false)} ${operator} ${side(right, true)}`;
  const suffix = type === 'float' ? '.0' : 'L';
  if (left.kind === 'word') return `${left.text}${suffix} ${operator} ${side(right, true)}`;
  if (right.kind === 'word' && operator !== '<<')
    return `${side(left, false)} ${operator} ${right.text}${suffix}`;
  return `(${type})${operandOf(left, spelling)} ${operator} ${side(right, true)}`;
}

function operandOf(expr: Expr, spelling: Spelling): string {
  return expr.kind === 'infix' || expr.kind === 'choice'
    ? `(${printed(expr, spelling)})`
    : printed(expr, spelling);
}

export function printed(expr: Expr, spelling: Spelling): string {
  const { kind, text, args, variable, routine } = expr;
  const [first, second, third] = args as [Expr, Expr, Expr];
  const all = (): string => args.map((arg) => printed(arg, spelling)).join(', ');
  const branch = (each: Expr): string => (each.kind === 'choice' ? operandOf : printed)(each, spelling);
  switch (kind) {
    case 'word':
      return text;
    case 'phase':
      return spelling.phase(text);
    case 'string':
      return quoted(text);
    case 'variable':
      return spelling.variable(variable as Variable);
    case 'call':
      return text === 'phase' ? text : `${routine ? spelling.routine(routine) : text}(${all()})`;
    case 'infix':
      return infixOf(expr, spelling);
    case 'prefix':
      return `${text}${operandOf(first, spelling)}`;
    case 'choice':
      return `${branch(first)} ? ${branch(second)} : ${branch(third)}`;
    case 'index':
      return `${operandOf(first, spelling)}[${printed(second, spelling)}]`;
    case 'member':
      return `${printed(first, spelling)}.${text}`;
    case 'list':
      return `{${all()}}`;
    case 'format':
      return formatOf(args, spelling);
    case 'numeral':
      return all();
  }
}
