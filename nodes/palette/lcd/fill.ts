// A template with its values filled in.

import { numberIn, unwanted } from '../../flow/payloads.js';
import { nameOfSource, type Source } from '../../flow/source.js';
import { MAX_TEXT_LENGTH, type Placeholder, type Template } from './template.js';

export const UNSIGNED = { min: 0, max: 2 ** 32, isWhole: true };

function written(value: unknown, { source, radix }: Placeholder): string {
  const name = nameOfSource(source);
  if (radix) return numberIn(name, value, UNSIGNED).toString(radix).toUpperCase();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'string' && value.length <= MAX_TEXT_LENGTH) return value;
  throw unwanted(name, `a number, or text of at most ${MAX_TEXT_LENGTH} characters`, value);
}

function filled(value: unknown, placeholder: Placeholder): string {
  if (!Array.isArray(value) || value.length > MAX_TEXT_LENGTH) return written(value, placeholder);
  const items = value.map((item) => written(item, placeholder));
  return written(items.join(placeholder.separator), { ...placeholder, radix: undefined });
}

export function fillIn(template: Template, read: (source: Source) => unknown): string {
  return template
    .map((piece) => (typeof piece === 'string' ? piece : filled(read(piece.source), piece)))
    .join('');
}
