import anyAscii from 'any-ascii';
import { inRom } from './lcd-characters.js';

export interface Glass {
  columns: number;
  rows: number;
}

/** The sketch gives the codes 1 to 5 a bar of that many dots. */
const DOTS_PER_CELL = 5;

/** The controller has a yen sign and an arrow where ASCII has these. */
const NEAREST_IN_ROM: Record<string, string> = { '\\': '/', '~': '-' };

function nearestAscii(character: string): string {
  return anyAscii(character).replace(/[^ -[\]-}]/g, (other) => NEAREST_IN_ROM[other] ?? '');
}

/** With only the characters that the LCD has, and plain line ends. */
export function asLcdText(text: string): string {
  return text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replaceAll('\t', ' ')
    .replace(/[^\n -[\]-}]/gu, (character) => inRom(character) ?? nearestAscii(character));
}

function linesOf(text: string): string[] {
  return asLcdText(text.trimEnd())
    .split('\n')
    .map((line) => line.trimEnd());
}

/** Breaks at spaces, and inside a word only if it is longer than a row. */
function wrap(line: string, columns: number): string[] {
  const rows: string[] = [];
  let rest = line;
  while (rest.length > columns) {
    const space = rest.lastIndexOf(' ', columns);
    const end = space > 0 ? space : columns;
    rows.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...rows, rest];
}

/** Text that does not fit loses its empty lines, and is then paged with each line kept together. */
export function pagesOf(text: string, { columns, rows }: Glass): string[][] {
  const paragraphs = linesOf(text).map((line) => wrap(line, columns));
  if (paragraphs.flat().length <= rows) return [paragraphs.flat()];

  const pages: string[][] = [];
  let page: string[] | undefined;
  for (const paragraph of paragraphs.map((lines) => lines.filter((line) => line !== ''))) {
    if (page && paragraph.length <= rows && page.length + paragraph.length > rows) page = undefined;
    for (const line of paragraph) {
      if (!page || page.length === rows) pages.push((page = []));
      page.push(line);
    }
  }
  return pages;
}

/** Rounds up, so that the bar is empty only at zero. */
export function barOf(share: number, columns: number): string {
  const dots = Math.ceil(share * columns * DOTS_PER_CELL);
  const partial = dots % DOTS_PER_CELL;
  const full = String.fromCharCode(DOTS_PER_CELL).repeat(Math.floor(dots / DOTS_PER_CELL));
  return partial ? full + String.fromCharCode(partial) : full;
}

/** The eight user glyphs as the sketch defines them. */
export function barGlyphs(): number[] {
  const rowOf = (dots: number): number =>
    dots > DOTS_PER_CELL ? 0 : (0x1f << (DOTS_PER_CELL - dots)) & 0x1f;
  return Array.from({ length: 64 }, (_, index) => rowOf(index >> 3));
}
