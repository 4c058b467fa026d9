export interface LcdSize {
  columns: number;
  rows: number;
}

/** It has a backpack, unless it has `pins`: one for each of LCD_LINES. */
export type LcdPart = { kind: 'lcd'; address?: number; pins?: number[]; hasJumpers?: true } & LcdSize;

export const USUAL_BACKPACK_ADDRESSES = [0x27, 0x3f];
/** A backpack's three jumpers take up to 7 off its address. Relay boards and OLEDs are found there too. */
export const JUMPERED_ADDRESSES = USUAL_BACKPACK_ADDRESSES.flatMap((usual) =>
  [1, 2, 3, 4, 5, 6, 7].map((jumpers) => usual - jumpers),
);

export const LCD_LINES = ['RS', 'E', 'D4', 'D5', 'D6', 'D7'];
export const ONE_LCD_AT_MOST = 'a board has one LCD at most, and this board has one with other wiring';

export const LCD_SIZES = {
  '20x4': { columns: 20, rows: 4 },
  '16x2': { columns: 16, rows: 2 },
  '20x2': { columns: 20, rows: 2 },
} satisfies Record<string, LcdSize>;
