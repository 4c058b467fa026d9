import { parseProperty, type Source } from '../shared/fields.js';

export const MAX_TEXT_LENGTH = 2000;

export const NUMBER_FORMATS = { hex: 16, bin: 2 };

export interface Placeholder {
  source: Source;
  radix?: number;
}

export type Template = (string | Placeholder)[];

function parsePlaceholder(inside: string): Placeholder {
  const [property = '', format, ...rest] = inside.split('|').map((word) => word.trim());
  const source = parseProperty(property);
  const radix = new Map(Object.entries(NUMBER_FORMATS)).get(format?.toLowerCase() ?? '');
  if (source && rest.length === 0 && (radix || format === undefined)) return { source, radix };
  throw new Error(`{{${inside}}} must be like {{payload}}, {{flow.score}} or {{flow.number | hex}}`);
}

export function parseTemplate(text: string): Template {
  if (text.length > MAX_TEXT_LENGTH) throw new Error(`must have at most ${MAX_TEXT_LENGTH} characters`);
  return text.split(/{{(.*?)}}/).map((piece, index) => (index % 2 ? parsePlaceholder(piece) : piece));
}
