import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00.js';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { codesByRow, rowsOfCells } from '../board/lcd-memory.js';
import type { GlassView } from '../board/view.js';
import type { LcdPart } from '../flow/parts.js';

const U_UMLAUT = 0xf5;

/** The controller has its left dot in bit 4, and the drawing in bit 0. */
function fontWith(glyphs: number[]): Uint8Array {
  const mirrored = (row: number): number =>
    [0, 1, 2, 3, 4].reduce((dots, bit) => (dots << 1) | ((row >> bit) & 1), 0);
  const font = Uint8Array.from(fontA00);
  font.set(glyphs.map(mirrored));
  // The font has its ü a row too low, where it reads as ÿ.
  font.set([0x0a, 0, 0x11, 0x11, 0x11, 0x19, 0x16, 0], U_UMLAUT * 8);
  return font;
}

export function renderLcd(part: LcdPart, glass: GlassView | undefined): TemplateResult {
  const { cells = [], glyphs = [], backlight = false } = glass ?? {};
  const text = String.fromCharCode(...codesByRow(cells, part).flat());
  const spoken = rowsOfCells(cells, part)
    .map((row) => row.replace(/\p{Cc}/gu, '').trim())
    .join('\n')
    .trim();
  return html`${keyed(
    `${part.columns}x${part.rows} ${part.pins !== undefined}`,
    html`<arcade-lcd
      role="img"
      aria-label=${spoken}
      pins=${part.pins ? 'full' : 'i2c'}
      .numCols=${part.columns}
      .numRows=${part.rows}
      .text=${text}
      .font=${guard([glyphs.join()], () => fontWith(glyphs))}
      .backlight=${backlight || (part.pins !== undefined && glass !== undefined)}
    ></arcade-lcd>`,
  )}`;
}
