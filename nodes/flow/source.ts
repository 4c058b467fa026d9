// Where a node gets a value when a message arrives.

export interface Property {
  from: 'msg' | 'flow' | 'global';
  path: string;
}

export type Operator = '+' | '-' | '*' | '/' | '%';
export type FunctionName = 'min' | 'max' | 'round' | 'floor' | 'abs';

export type Formula =
  | { from: 'formula'; operation: Operator | FunctionName; operands: Source[] }
  | { from: 'item'; list: Property; index: Source };

export type Source = { from: 'number'; value: number } | Property | Formula;

const PATH = /^[A-Za-z_]\w*(\.\w+)*$/;
/** A higher one binds more tightly. */
const RANKS: Partial<Record<string, number>> = { '+': 1, '-': 1, '*': 2, '/': 2, '%': 2 };

export function parseProperty(raw: string): Property | undefined {
  const [, scope = 'msg', path = ''] = /^(?:(msg|flow|global)\.)?(.*)$/s.exec(raw.trim()) ?? [];
  return PATH.test(path) ? { from: scope as Property['from'], path } : undefined;
}

/** The same for every way of typing it. */
export function nameOfSource(source: Source): string {
  if (source.from === 'number') return String(source.value);
  if (source.from === 'item') return `${nameOfSource(source.list)}[${nameOfSource(source.index)}]`;
  if (source.from !== 'formula') return `${source.from}.${source.path}`;
  const { operation, operands } = source;
  const rank = RANKS[operation];
  if (!rank) return `${operation}(${operands.map(nameOfSource).join(', ')})`;
  const side = (operand: Source, place: number): string => {
    const inner = (operand.from === 'formula' && RANKS[operand.operation]) || Infinity;
    return inner < rank + place ? `(${nameOfSource(operand)})` : nameOfSource(operand);
  };
  return operands.map(side).join(` ${operation} `);
}

/** All that it looks up. */
export function propertiesIn(source: Source): Property[] {
  if (source.from === 'number') return [];
  if (source.from === 'item') return [source.list, ...propertiesIn(source.index)];
  return source.from === 'formula' ? source.operands.flatMap(propertiesIn) : [source];
}
