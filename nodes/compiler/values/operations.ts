// JavaScript's tests and lookups, on values of any kind.

import type { Writer } from '../writer.js';
import { and, chosen, compared, COMPARISONS, not, type Numeric, type Truth } from './numbers.js';
import { comparedTexts, lengthOf } from './texts.js';
import {
  isKnown,
  isNumeric,
  isRecord,
  isTextual,
  List,
  Maybe,
  Msg,
  Num,
  Text,
  Unsupported,
  type Value,
} from './value.js';

/** Asks of both values that a Maybe can have. */
export function tested(value: Value, test: (value: Value) => Truth): Truth {
  if (!(value instanceof Maybe)) return test(value);
  return chosen(value.isSet, tested(value.value, test), test(undefined)) as Truth;
}

export function maybe(isSet: Truth, value: Value): Value {
  if (!(isSet instanceof Num) || value === undefined) return isSet ? value : undefined;
  return value instanceof Maybe
    ? new Maybe(and(isSet, value.isSet) as Num, value.value)
    : new Maybe(isSet, value);
}

export const isSet = (value: Value): Truth => tested(value, (each) => each !== undefined && each !== null);

export function isTruthy(out: Writer, value: Value): Truth {
  return tested(value, (each) => {
    if (each instanceof Text) return compared(lengthOf(out, each), '>', 0);
    if (each instanceof Num) return each.isBoolean ? each : compared(each, '!=', 0);
    return Boolean(each);
  });
}

function kindOf(value: Value): string {
  if (value instanceof Num) return value.isBoolean ? 'boolean' : 'number';
  return value instanceof Text ? 'string' : typeof value;
}

/** As with `==` and `<`, which turn a text into a number to compare it with one. */
export function comparedLoosely(out: Writer, left: Value, operator: string, right: Value): Truth {
  return tested(left, (a) =>
    tested(right, (b) => {
      if (isKnown(a) && isKnown(b)) return COMPARISONS[operator]?.(a, b) ?? false;
      if (a === undefined || b === undefined) return operator === '!=';
      if (isTextual(a) && isTextual(b)) return comparedTexts(out, a, operator, b);
      const [x, y] = [a, b].map((each) => (typeof each === 'string' ? Number(each) : each));
      if (isNumeric(x) && isNumeric(y)) return compared(x, operator, y);
      throw new Unsupported('the chip compares numbers with numbers, and texts with texts');
    }),
  );
}

export function areSame(out: Writer, left: Value, right: Value): Truth {
  return tested(left, (a) =>
    tested(right, (b) => {
      if (kindOf(a) !== kindOf(b)) return false;
      if (a instanceof Num && typeof b === 'boolean') return b ? a : not(a);
      return kindOf(a) === 'object' ? a === b : comparedLoosely(out, a, '==', b);
    }),
  );
}

/** The operator `??`. */
export function orElse(value: Value, other: () => Value): Value {
  if (!(value instanceof Maybe)) return value ?? other();
  const fallback = other();
  if (isRecord(value.value) && isRecord(fallback)) return value;
  if (!isNumeric(value.value) || !isNumeric(fallback))
    throw new Unsupported('only a number can stand in for one that is not set');
  const result: Numeric = chosen(value.isSet, value.value, fallback);
  const isFree = value.isZeroIfUnset && fallback === 0 && value.value instanceof Num && result instanceof Num;
  return isFree ? new Num(value.value.code, result.bounds) : result;
}

/** Undefined for an index that lies outside the list. */
function itemIn({ length, at }: List, index: Numeric): Value {
  const isInside = and(compared(index, '>=', 0), compared(index, '<', length as Numeric));
  return isInside === false ? undefined : maybe(isInside, at(index));
}

export function itemAt(out: Writer, list: Value, index: Value): Value {
  if (list === undefined) return undefined;
  if (list instanceof Maybe) return maybe(list.isSet, itemAt(out, list.value, index));
  if (index instanceof Maybe) return maybe(index.isSet, itemAt(out, list, index.value));
  if (isKnown(index)) return propertyOf(out, list, String(index));
  if (list instanceof List && index instanceof Num && index.bounds.isWhole) return itemIn(list, index);
  throw new Unsupported('on the chip, an index must be a whole number, and its list a variable');
}

/** Undefined where there is no such property, as with `?.`. */
export function propertyOf(out: Writer, value: Value, name: string): Value {
  if (value instanceof Maybe) return maybe(value.isSet, propertyOf(out, value.value, name));
  if (value instanceof Msg) return value.get(name);
  if (value instanceof List)
    return name === 'length' ? value.length : /^\d+$/.test(name) ? itemIn(value, Number(name)) : undefined;
  if (value instanceof Text) return name === 'length' ? lengthOf(out, value) : undefined;
  if (value instanceof Num || value === undefined || value === null) return undefined;
  return Object.hasOwn(Object(value) as object, name) ? (value as Record<string, Value>)[name] : undefined;
}
