// Resistors, capacitors and diodes, which any part may need.

import type { Hole, Plugged } from './bench.js';
import { DIODE, ohms } from './circuit.js';
import { METAL, SMALL } from './likenesses.js';
import { INK, line, placed, rectangle, text, through, type Point } from './svg.js';
import type { Content } from './xml.js';

/** The colour code of resistors, by digit. */
const BANDS = [
  '#111',
  '#7a4a1d',
  '#d62222',
  '#f07f13',
  '#f2d21b',
  'green',
  'blue',
  'violet',
  'grey',
  'white',
];

/** Draws a body along the line from the first leg to the second. */
function between([x1, y1]: Point, [x2, y2]: Point, body: Content): Content {
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return [
    line(through(x1, y1, x2, y2), { stroke: METAL, width: 0.16 }),
    placed([(x1 + x2) / 2, (y1 + y2) / 2], body, degrees),
  ];
}

function beside([x, y]: Point, second: Point, words: string, dx: number): Content {
  return text([x + dx, (y + second[1]) / 2], words, { size: SMALL, isUpright: true });
}

export function pluggedResistor(value: number, legs: Hole[]): Plugged & { ohms: number } {
  return {
    kind: 'resistor',
    ohms: value,
    item: `resistor, ${ohms(value)}`,
    legs,
    body(first, second) {
      const [x, y] = first;
      const digits = String(value);
      const bands = [digits[0], digits[1], digits.length - 2].map((digit, index) =>
        rectangle([-0.75 + 0.45 * index, -0.36, 0.26, 0.72], { fill: BANDS[Number(digit)] }),
      );
      return [
        between(first, second, [rectangle([-1.05, -0.38, 2.1, 0.76], { fill: '#dcc08e' }, 0.3), bands]),
        y === second[1]
          ? text([x + 2, y - 1.4], ohms(value), { size: SMALL })
          : beside(first, second, ohms(value), 0.9),
      ];
    },
    fritzing([x, y], [, secondY]) {
      const isUpright = y !== secondY;
      const at: Point = isUpright ? [x - 0.5, y + 0.15] : [x - 0.15, y - 0.5];
      const properties = { resistance: ohms(value).replace(/[ Ω]/g, '') };
      return [{ moduleId: 'ResistorModuleID', at, turn: isUpright ? 'left' : undefined, properties }, [0, 1]];
    },
  };
}

export function pluggedCapacitor(value: string, legs: Hole[]): Plugged & { value: string } {
  return {
    kind: 'capacitor',
    value,
    item: `ceramic capacitor, ${value}`,
    legs,
    body(first, second) {
      const [x, y] = first;
      const isSqueezed = Math.abs(y - second[1]) < 2;
      return [
        between(
          first,
          second,
          rectangle(
            isSqueezed ? [-0.3, -0.45, 0.6, 0.9] : [-1.15, -0.42, 2.3, 0.84],
            { fill: '#f2c14e' },
            0.3,
          ),
        ),
        isSqueezed
          ? text([x + 0.7, (y + second[1]) / 2], value, { size: SMALL, anchor: 'start' })
          : beside(first, second, value, 0),
      ];
    },
  };
}

export function pluggedDiode(legs: Hole[]): Plugged {
  return {
    kind: 'diode',
    item: `diode, ${DIODE}`,
    legs,
    advice: "A diode's dark band points up, to row f.",
    body: (first, second) =>
      between(first, second, [
        rectangle([-0.8, -0.32, 1.6, 0.64], { fill: '#e8873a' }, 0.2),
        rectangle([0.35, -0.32, 0.3, 0.64], { fill: INK }),
      ]),
  };
}
