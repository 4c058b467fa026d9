// Schematic symbols. Each two-legged one lies on the x axis, from 0 to SYMBOL_LENGTH.

import { pinName } from '../flow/pins.js';
import { ohms } from './circuit.js';
import { INK, line, placed, rectangle, shortened, text, through, type Point } from './svg.js';
import type { Content } from './xml.js';

export const SYMBOL_LENGTH = 4;
export const CAPTION_X = 17;
export const OUTLINE = { stroke: INK, fill: '#fff' };

export function wire(...numbers: number[]): Content {
  return line(through(...numbers));
}

/** A part's share of the schematic, to the right of its pins. */
export interface Block {
  width?: number;
  height: number;
  content: Content;
}

/** A named pin of the UNO, and the wire from it. */
export function lead(pin: number, y: number, toX: number): Content {
  return [text([-0.4, y], pinName(pin), { anchor: 'end', isBold: true }), wire(0, y, toX, y)];
}

/** A wire's end that goes to the supply of that name. */
export function supply([x, y]: Point, name: '5V' | 'GND'): Content {
  const mark =
    name === 'GND'
      ? [wire(0, 0, 0, 0.5), wire(-0.6, 0.5, 0.6, 0.5), wire(-0.35, 0.75, 0.35, 0.75), wire(-0.1, 1, 0.1, 1)]
      : [wire(0, 0, 0, -0.9), wire(-0.35, -0.5, 0, -0.9, 0.35, -0.5)];
  return placed(
    [x, y],
    [mark, text([0.8, name === 'GND' ? 0.6 : -0.6], name, { anchor: 'start', size: 0.65 })],
  );
}

export function resistor(value: number): Content {
  return [
    wire(0, 0, 4, 0),
    rectangle([0.9, -0.35, 2.2, 0.7], OUTLINE),
    text([2, -0.85], ohms(value), { size: 0.7 }),
  ];
}

export function capacitor(value: string): Content {
  const plates = [1.8, 2.2].map((x) => wire(x, -0.55, x, 0.55));
  return [
    wire(0, 0, 1.8, 0),
    plates,
    wire(2.2, 0, 4, 0),
    text([2.5, -0.6], value, { size: 0.7, anchor: 'start' }),
  ];
}

/** Sits on a wire, with the anode towards 0. */
export function diodeBody(fill = INK): Content {
  return [line(through(1.5, -0.5, 2.5, 0, 1.5, 0.5, 1.5, -0.5), { fill }), wire(2.5, -0.5, 2.5, 0.5)];
}

export function caption(words: string, y = 0): Content {
  return text([CAPTION_X, y], shortened(words, 44), { anchor: 'start' });
}

export function chain([x, y]: Point, symbols: Content[], end: '5V' | 'GND'): Content {
  const parts = symbols.map((symbol, index) => placed([x + index * SYMBOL_LENGTH, y], symbol));
  return [parts, supply([x + symbols.length * SYMBOL_LENGTH, y], end)];
}
