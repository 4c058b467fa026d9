import { attempt } from '../../flow/attempt.js';
import { parseFormula } from '../../flow/formula.js';
import { parseProperty, type Source } from '../../flow/source.js';

export const MAX_TEXT_LENGTH = 2000;

export interface Placeholder {
  source: Source;
  radix?: number;
  /** Between the items of a list. */
  separator: string;
}

export type Template = (string | Placeholder)[];

const FORMATS = new Map<string | undefined, Partial<Placeholder>>([
  [undefined, {}],
  ['hex', { radix: 16 }],
  ['bin', { radix: 2 }],
  ['joined', { separator: '' }],
]);

function parsePlaceholder(inside: string): Placeholder {
  const [value = '', formatName, ...rest] = inside.split('|').map((word) => word.trim());
  const source = parseProperty(value) ?? attempt(() => parseFormula(value));
  const format = FORMATS.get(formatName?.toLowerCase());
  if (source && format && rest.length === 0) return { source, separator: ' ', ...format };
  throw new Error(`{{${inside}}} must be like {{payload}}, {{flow.score + 1}} or {{flow.number | hex}}`);
}

export function parseTemplate(text: string): Template {
  if (text.length > MAX_TEXT_LENGTH) throw new Error(`must have at most ${MAX_TEXT_LENGTH} characters`);
  return text.split(/{{(.*?)}}/).map((piece, index) => (index % 2 ? parsePlaceholder(piece) : piece));
}

export function parsePhrases(text: string): [string, string][] {
  return (text.match(/^.*\S.*$/gm) ?? []).map((line) => {
    const [, from, to = ''] = /^\s*([^=]*[^=\s])\s*=(.*)$/.exec(line) ?? [];
    if (!from) throw new Error(`"${line.slice(0, 30)}" must be like "Game Over = Fine"`);
    return [from, to.trim()];
  });
}

/** Only the fixed words are replaced, never a value such as a player's name. The longest phrase wins. */
export function translate(template: Template, phrases: readonly [string, string][]): Template {
  const table = new Map(phrases);
  const escaped = [...table.keys()]
    .sort((a, b) => b.length - a.length)
    .map((from) => from.replace(/[^\w\s]/g, '\\$&'));
  const pattern = new RegExp(escaped.join('|') || '(?!)', 'g');
  return template.map((piece) =>
    typeof piece === 'string' ? piece.replace(pattern, (from) => table.get(from) ?? from) : piece,
  );
}
