import type { Module } from '../../drawings/bench.js';
import { WHITE } from '../../drawings/likenesses.js';
import { INK, rectangle, text } from '../../drawings/svg.js';
import type { LcdSize } from './part.js';

const HEIGHT = 9;
const LEAST_WIDTH = 12;

/** The LCD as it lies beside the breadboard. The `wiring` is printed on it, and the parts list says what it `has`. */
export function lcdModule(
  { columns, rows }: LcdSize,
  wiring: string,
  has: string,
  pins: string[],
): Omit<Module, 'x'> {
  const [size, width] = [`${columns}x${rows}`, Math.max(LEAST_WIDTH, pins.length + 1)];
  return {
    kind: 'lcd',
    item: `LCD, ${size}, HD44780 with ${has}`,
    jumper: 'jumper wire, female to male, for the LCD',
    width,
    height: HEIGHT,
    pins,
    colour: '#1d6b3c',
    face: [
      rectangle([0.8, 4, width - 1.6, HEIGHT - 4.8], { fill: '#2450c8', stroke: INK, width: 0.3 }),
      text([width / 2, 6.1], `LCD ${size}, ${wiring}`, { ...WHITE, size: 1 }),
    ],
  };
}
