// Arithmetic in a field, such as `max(0.4, flow.seconds * 0.9)`. compiler/formulas.ts prints it as C.

import jsep from 'jsep';
import { numberIn, unwanted, type Range } from './payloads.js';
import {
  nameOfSource,
  parseProperty,
  type Formula,
  type FunctionName,
  type Operator,
  type Property,
  type Source,
} from './source.js';

const MOST_CHARACTERS = 200;
/** Of every number in a formula, so that the chip can do each step. */
export const ANY_NUMBER: Range = { min: -1e9, max: 1e9 };
const COUNT: Range = { min: 0, max: 1e9, isWhole: true };
/** Hides the noise of binary fractions, as in 0.1 + 0.2. */
const DIGITS = 12;

const OPERATORS: Record<Operator, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};
const FUNCTIONS: Record<FunctionName, (a: number, b: number) => number> = {
  min: Math.min,
  max: Math.max,
  // Halves go away from 0, as they do on the chip.
  round: (a) => Math.sign(a) * Math.round(Math.abs(a)),
  floor: Math.floor,
  abs: Math.abs,
};

/** What a step takes at this place. */
export function rangeOfOperand(operation: string, place: number): Range {
  return operation === '%' ? { ...COUNT, min: place } : ANY_NUMBER;
}

function propertyIn(node: jsep.CoreExpression): Property {
  const pathOf = (part: jsep.CoreExpression): string => {
    if (part.type === 'Identifier') return part.name;
    if (part.type !== 'MemberExpression' || part.computed) return '?';
    return [part.object, part.property].map((each) => pathOf(each as jsep.CoreExpression)).join('.');
  };
  const path = pathOf(node).replace(/^\w+(?=\.)/, (scope) => scope.toLowerCase());
  const property = /^(msg|flow|global)\./.test(path) && parseProperty(path);
  if (property) return property;
  throw new Error(
    path.includes('?') ? 'only a variable can be a list' : `write "${path}" as flow.${path} or msg.${path}`,
  );
}

function callIn({ callee, arguments: given }: jsep.CallExpression): Source {
  const name = callee.type === 'Identifier' ? (callee as jsep.Identifier).name.toLowerCase() : '';
  if (!Object.hasOwn(FUNCTIONS, name))
    throw new Error(`the functions are ${Object.keys(FUNCTIONS).join(', ')}`);
  const takesTwo = name === 'min' || name === 'max';
  if (given.length !== (takesTwo ? 2 : 1))
    throw new Error(
      `${name} takes ${takesTwo ? 'two numbers' : 'one number'}; a fraction has a point, as in 0.5`,
    );
  return step(name as FunctionName, given.map(sourceIn));
}

/** One with no variable in it is worked out at once. */
function step(operation: Operator | FunctionName, operands: Source[]): Source {
  const formula: Formula = { from: 'formula', operation, operands };
  if (operands.some(({ from }) => from !== 'number')) return formula;
  return { from: 'number', value: valueOf(formula, () => undefined) as number };
}

function sourceIn(expression: jsep.Expression): Source {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number')
    return { from: 'number', value: numberIn('each number', node.value, ANY_NUMBER) };
  if (node.type === 'MemberExpression' && node.computed)
    return {
      from: 'item',
      list: propertyIn(node.object as jsep.CoreExpression),
      index: sourceIn(node.property),
    };
  if (node.type === 'MemberExpression' || node.type === 'Identifier') return propertyIn(node);
  if (node.type === 'CallExpression') return callIn(node);
  if (node.type === 'UnaryExpression' && (node.operator === '-' || node.operator === '+'))
    return step(node.operator, [{ from: 'number', value: 0 }, sourceIn(node.argument)]);
  if (node.type === 'BinaryExpression' && Object.hasOwn(OPERATORS, node.operator))
    return step(node.operator as Operator, [sourceIn(node.left), sourceIn(node.right)]);
  throw new Error(
    `a formula joins numbers such as 0.5 and variables with ${Object.keys(OPERATORS).join(' ')}`,
  );
}

export function parseFormula(text: string): Source {
  if (text.length > MOST_CHARACTERS) throw new Error(`a formula has ${MOST_CHARACTERS} characters at most`);
  return sourceIn(jsep(text.replaceAll('×', '*').replaceAll('÷', '/').replace(/[−–]/g, '-')));
}

export function valueOf(source: Source, lookUp: (property: Property) => unknown): unknown {
  const numberAt = (each: Source, range: Range): number =>
    numberIn(nameOfSource(each), valueOf(each, lookUp), range);
  if (source.from === 'number') return source.value;
  if (source.from === 'item') {
    const list = lookUp(source.list);
    if (!Array.isArray(list)) throw unwanted(nameOfSource(source.list), 'a list', list);
    return list[numberAt(source.index, COUNT)];
  }
  if (source.from !== 'formula') return lookUp(source);
  const { operation, operands } = source;
  const [a = 0, b = a] = operands.map((each, place) => numberAt(each, rangeOfOperand(operation, place)));
  if (operation === '/' && b === 0) throw new Error(`${nameOfSource(source)} divides by 0`);
  const result = Number({ ...OPERATORS, ...FUNCTIONS }[operation](a, b).toPrecision(DIGITS));
  return numberIn(nameOfSource(source), result, ANY_NUMBER);
}
