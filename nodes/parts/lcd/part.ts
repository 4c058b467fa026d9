export interface LcdSize {
  columns: number;
  rows: number;
}

/** It has a backpack, unless it has `pins`: one for each of LCD_LINES. */
export type LcdPart = { kind: 'lcd'; address?: number; pins?: number[] } & LcdSize;

export const LCD_LINES = ['RS', 'E', 'D4', 'D5', 'D6', 'D7'];
export const ONE_LCD_AT_MOST = 'a board has one LCD at most, and this board has one with other wiring';

export const LCD_SIZES = {
  '20x4': { columns: 20, rows: 4 },
  '16x2': { columns: 16, rows: 2 },
  '20x2': { columns: 20, rows: 2 },
} satisfies Record<string, LcdSize>;
