import { asLcdText } from '../../board/lcd-layout.js';
import { wordOf } from '../../flow/payloads.js';
import {
  acts,
  choice,
  format,
  infix,
  itemOf,
  nameOf,
  numeral,
  pure,
  string,
  word,
  type Expr,
  type Variable,
} from '../c/tree.js';
import type { Writer } from '../writer.js';
import { bounded, codeOf, compared, extreme, numOf, truth, type Numeric, type Truth } from './numbers.js';
import { isKnown, Num, Text, Unsupported, type List, type Value } from './value.js';

/** Of a text that is kept in a variable or a message. */
export const MOST_TEXT_CHARACTERS = 80;
/** What a template node would escape. */
export const MARKUP = /[&<>"'`=/]/;
/** TEXT_FRACTION_SIZE and TEXT_BINARY_SIZE in text.h, without the closing zero. */
const [FRACTION_CHARACTERS, BINARY_CHARACTERS] = [23, 32];

/** The chip's texts have only the characters that its LCD has. */
export function textOf(value: Text | string): Text {
  if (value instanceof Text) return value;
  const text = asLcdText(value);
  return new Text(text ? [string(text)] : [], text.length);
}

/** Puts the text into a buffer. */
export function store(out: Writer, buffer: Expr, { pieces, edits }: Text, declared?: Variable): void {
  const isCopy = pieces.length === 1 && pieces[0]?.type === 'text' && pieces[0].kind !== 'string';
  const value = isCopy && edits.length === 0 ? (pieces[0] as Expr) : format(pieces);
  out.hasStoredMarkup ||= pieces.some(({ kind, text }) => kind === 'string' && MARKUP.test(text));
  const readsItself = pieces.slice(1).some(({ variable }) => variable && variable === buffer.variable);
  if (declared) out.add({ kind: 'declare', variable: declared, value });
  else if (readsItself) out.set(buffer, pointerTo(out, new Text(pieces, MOST_TEXT_CHARACTERS)));
  else if (!isCopy || buffer.kind !== 'variable' || pieces[0]?.variable !== buffer.variable)
    out.set(buffer, value);
  for (const edit of edits) out.do(edit(buffer));
}

/** A copy that no later statement changes. */
export function heldText(out: Writer, text: Text, name = 'text'): Text {
  const variable: Variable = {
    name,
    type: 'text',
    scope: 'local',
    room: Math.min(text.room, MOST_TEXT_CHARACTERS),
  };
  store(out, nameOf(variable), text, variable);
  return new Text([nameOf(variable)], Math.min(text.longest, MOST_TEXT_CHARACTERS));
}

export function pointerTo(out: Writer, value: Text | string): Expr {
  const text = textOf(value);
  const [first = string(''), second] = text.pieces;
  return first.type === 'text' && !second && text.edits.length === 0
    ? first
    : pointerTo(out, heldText(out, text));
}

function spelt(out: Writer, name: string, room: number, number: Expr, longest = room): Text {
  const variable: Variable = { name: 'digits', type: 'text', scope: 'local', room };
  out.add({ kind: 'declare', variable });
  return new Text([pure(name, 'text', nameOf(variable), number)], longest);
}

/** As JavaScript writes it. */
export function written(out: Writer, value: Value, radix = 10): Text | string {
  if (value instanceof Text) return value.edits.length > 0 ? heldText(out, value) : value;
  if (typeof value === 'number')
    return value.toString(radix).replace(/[a-f]/g, (digit) => (radix === 16 ? digit.toUpperCase() : digit));
  if (isKnown(value)) return String(value);
  if (!(value instanceof Num))
    throw new Unsupported('the chip can write only a number, true or false, or a text');
  const { code, bounds } = value;
  if (value.isBoolean)
    return new Text([choice(code, string('true'), string('false'), 'text')], 'false'.length);
  if (!bounds.isWhole) return spelt(out, 'text_of_fraction', FRACTION_CHARACTERS, code);
  const longest = Math.max(...[bounds.min, bounds.max].map((end) => end.toString(radix).length));
  if (radix === 2) return spelt(out, 'text_of_binary', BINARY_CHARACTERS, code, longest);
  return new Text([radix === 16 ? numeral(code, 'X') : code], longest);
}

export function concatenated(parts: (Text | string)[]): Text | string {
  if (parts.every((part) => typeof part === 'string')) return parts.join('');
  const texts = parts.map(textOf);
  return new Text(
    texts.flatMap(({ pieces }) => pieces),
    texts.reduce((sum, { longest }) => sum + longest, 0),
  );
}

/** The items of a list, one after another. */
export function listed(
  out: Writer,
  list: List,
  separator: string,
  write: (item: Value) => Text | string,
): Text {
  const variable: Variable = { name: 'items', type: 'text', scope: 'local', room: 0 };
  const [buffer, length] = [nameOf(variable), list.length as Numeric];
  store(out, buffer, textOf(''), variable);
  out.for('place', 0, length, (place) => {
    const item = textOf(write(list.at(place)));
    const isLater = codeOf(compared(place, '>', 0));
    const gap = separator ? [choice(isLater, string(separator), string(''), 'text')] : [];
    variable.room = numOf(length).bounds.max * (item.longest + separator.length) - separator.length;
    store(out, buffer, new Text([buffer, ...gap, ...item.pieces], variable.room));
  });
  return new Text([buffer], variable.room ?? 0);
}

export function comparedTexts(
  out: Writer,
  left: Text | string,
  operator: string,
  right: Text | string,
): Truth {
  const sizeOf = (text: Text | string): Numeric =>
    typeof text === 'string' ? text.length : lengthOf(out, text);
  if (left === '' || right === '') return compared(sizeOf(left), operator, sizeOf(right));
  return truth(
    infix(pure('strcmp', 'int16_t', pointerTo(out, left), pointerTo(out, right)), operator, word(0), 'bool'),
  );
}

export function lengthOf(out: Writer, text: Text): Numeric {
  return bounded({ min: 0, max: text.longest, isWhole: true }, (type) =>
    pure('strlen', type, pointerTo(out, text)),
  );
}

export function asWord(out: Writer, value: Value): Text | string {
  if (isKnown(value)) return wordOf(value);
  const { pieces, longest } = textOf(written(out, value));
  return new Text(pieces, longest, [(buffer) => acts('text_to_word', 'void', buffer)]);
}

/** A whole number that is not below 0, with leading zeros. */
export function padded(_out: Writer, { pieces: [number, other], longest }: Text, width: number): Text {
  if (!number || other || number.type === 'text')
    throw new Unsupported('a behaviour can pad only a number at its start');
  return new Text([numeral(number, `0${width}d`)], Math.max(longest, width));
}

type Method = (out: Writer, text: Text, ...args: never[]) => Value;

/** An index must lie within its text. */
export const TEXT_METHODS: Record<string, Method> = {
  charAt: (out, text, index: Numeric) => new Text([itemOf(pointerTo(out, text), codeOf(index), 'char')], 1),
  indexOf: (out, text, { pieces: [character] }: Text) =>
    bounded({ min: -1, max: text.longest - 1, isWhole: true }, (type) =>
      pure('text_index_of', type, pointerTo(out, text), character as Expr),
    ),
  padStart: padded,
  padEnd: (out, given, width: number, filler: string) => {
    const text = textOf(written(out, given));
    const fill = infix(
      string(filler.repeat(width)),
      '+',
      codeOf(extreme('min', lengthOf(out, text), width)),
      'text',
    );
    return new Text([...text.pieces, fill], Math.max(text.longest, width));
  },
  trim: (_out, { pieces, longest, edits, room }) =>
    new Text(pieces, longest, [...edits, (buffer) => acts('text_trim', 'void', buffer)], room),
  slice: (out, text, start: Numeric, end?: Numeric) => {
    if (end === undefined)
      return new Text(
        [infix(pointerTo(out, text), '+', codeOf(extreme('min', start, text.longest)), 'text')],
        text.longest,
      );
    if (start !== 0)
      throw new Unsupported('a behaviour can slice a text from its start or to its end, not both');
    const length = out.held(end, 'length') as Numeric;
    const cut = (buffer: Expr): Expr => acts('text_cut', 'void', buffer, codeOf(length));
    return new Text(
      text.pieces,
      Math.max(0, Math.min(text.longest, numOf(length).bounds.max)),
      [...text.edits, cut],
      text.room,
    );
  },
};
