// The formulas of flow/formula.ts as C. Each step fails where the hosted one does.

import { ANY_NUMBER, rangeOfOperand } from '../flow/formula.js';
import { nameOfSource, type Formula, type Source } from '../flow/source.js';
import { infix, pure } from './c/tree.js';
import type { ChipNode } from './chip-node.js';
import {
  arithmetic,
  bounded,
  codeOf,
  compared,
  extreme,
  INT32,
  numOf,
  or,
  rounded,
  type Numeric,
} from './values/numbers.js';
import { itemAt } from './values/operations.js';
import { Num, type Msg, type Value } from './values/value.js';

/** Any float, before its range is checked. */
const UNCHECKED = { min: -1e37, max: 1e37, isWhole: false };

const sizeOf = ({ bounds }: Num): number => Math.max(-bounds.min, bounds.max);

function quotient(node: ChipNode, name: string, a: Numeric, b: Numeric): Numeric {
  if (numOf(b).bounds.min > 0) return arithmetic(a, '/', b);
  node.out.if(compared(b, '==', 0), () => node.fail(`${name} divides by 0`));
  return new Num(infix(codeOf(a), '/', codeOf(b), 'float'), UNCHECKED);
}

/** Whole numbers that could wrap round are checked before they are multiplied. */
function product(node: ChipNode, name: string, a: Numeric, b: Numeric): Numeric {
  const [left, right] = [numOf(a), numOf(b)];
  if (!left.bounds.isWhole || !right.bounds.isWhole || sizeOf(left) * sizeOf(right) <= INT32.max)
    return arithmetic(a, '*', b);
  if (typeof a === 'number') return typeof b === 'number' ? a * b : product(node, name, b, a);
  if (typeof b === 'number') {
    const most = Math.floor(ANY_NUMBER.max / Math.abs(b));
    return arithmetic(node.number(name, a, { min: -most, max: most }), '*', b);
  }
  const rough = new Num(infix(left.code, '*', right.code, 'float'), UNCHECKED);
  const tooLarge = or(compared(rough, '<', 2 * ANY_NUMBER.min), compared(rough, '>', 2 * ANY_NUMBER.max));
  node.out.if(tooLarge, () => node.fail(`${name} is out of range`));
  const isPositive = left.bounds.min >= 0 && right.bounds.min >= 0;
  return new Num(infix(left.code, '*', right.code, 'int32_t'), { ...INT32, min: isPositive ? 0 : INT32.min });
}

function absolute(number: Num): Numeric {
  const { code, bounds } = number;
  if (bounds.min >= 0) return number;
  return bounded({ ...bounds, min: 0, max: sizeOf(number) }, (type) => pure('abs', type, code));
}

export function worked(node: ChipNode, formula: Formula, msg: Msg): Value {
  const numberAt = (source: Source, range = ANY_NUMBER): Numeric =>
    node.readNumber({ ...range, ...source }, msg);
  if (formula.from === 'item')
    return itemAt(node.out, node.read(formula.list, msg), numberAt(formula.index, rangeOfOperand('%', 0)));

  const { operation, operands } = formula;
  const name = nameOfSource(formula);
  const [a = 0, b = a] = operands.map((each, place) => numberAt(each, rangeOfOperand(operation, place)));
  const result = (): Numeric => {
    if (operation === 'min' || operation === 'max') return extreme(operation, a, b);
    if (operation === 'round' || operation === 'floor') return rounded(operation, numOf(a));
    if (operation === 'abs') return absolute(numOf(a));
    if (operation === '*') return product(node, name, a, b);
    return operation === '/' ? quotient(node, name, a, b) : arithmetic(a, operation, b);
  };
  return node.number(name, result(), ANY_NUMBER);
}
