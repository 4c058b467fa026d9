import type { LcdSize } from '../flow/parts.js';
import { characterOf, romCodeOf } from './lcd-characters.js';

/** An HD44780 holds two lines of 40 cells; rows 3 and 4 are the rest of lines 1 and 2. */
export const LCD_LINE_CELLS = 40;
export const LCD_CELLS = 80;
export const BLANK = 0x20;

function firstCellOfRow(row: number, size: LcdSize): number {
  return (row % 2) * LCD_LINE_CELLS + (row >> 1) * size.columns;
}

export function cellsOfRows(rows: readonly string[], size: LcdSize): Uint8Array {
  const cells = new Uint8Array(LCD_CELLS).fill(BLANK);
  rows.forEach((text, row) => {
    const codes = Array.from(text, (character) => romCodeOf(character) ?? character.charCodeAt(0));
    cells.set(codes, firstCellOfRow(row, size));
  });
  return cells;
}

export function codesByRow(cells: readonly number[], size: LcdSize): number[][] {
  return Array.from({ length: size.rows }, (_, row) => {
    const first = firstCellOfRow(row, size);
    return cells.slice(first, first + size.columns);
  });
}

export function rowsOfCells(cells: readonly number[], size: LcdSize): string[] {
  return codesByRow(cells, size).map((codes) => codes.map(characterOf).join(''));
}
