// What the breadboard and the things on it look like from above.

import {
  BOARD_HEIGHT,
  hasRailHole,
  isRail,
  pointOf,
  ROWS,
  type Module,
  type Plugged,
  type Row,
} from './bench.js';
import { range } from './circuit.js';
import { circle, line, rectangle, shortened, text, through, type Point } from './svg.js';
import type { Content } from './xml.js';

export const METAL = '#8b9099';
export const WHITE = { fill: '#fff' };
export const SMALL = 0.62;

export function breadboardLikeness(columns: number): Content {
  const numbers = range(columns).map((index) => index + 1);
  const stripe = (y: number, sign: string): Content => {
    const colour = sign === '+' ? '#d62222' : '#1f6fd6';
    return [
      line(through(2.4, y, columns - 1, y), { stroke: colour }),
      text([1.4, y], sign, { fill: colour, size: 1.1 }),
    ];
  };
  return [
    rectangle([-0.7, 0, columns + 2, BOARD_HEIGHT], { fill: '#f1efe8', stroke: '#c5c1b4' }, 0.4),
    rectangle([-0.7, 10.1, columns + 2, 0.8], { fill: '#dedacd' }),
    [stripe(0.45, '−'), stripe(2.55, '+'), stripe(18.45, '−'), stripe(20.55, '+')],
    (Object.entries(ROWS) as [Row, number][]).map(([row, y]) => [
      !isRail(row) && text([0, y], row, { size: SMALL }),
      numbers
        .filter((column) => !isRail(row) || hasRailHole(column, columns))
        .map((column) => circle([column, y], 0.16, { fill: '#b5b1a5' })),
    ]),
    numbers.filter((column) => column % 5 === 0).map((x) => text([x, 17.1], String(x), { size: 0.55 })),
  ];
}

export function socket([x, y]: Point, name: string, anchor: 'start' | 'end'): Content {
  return [
    rectangle([x - 0.5, y - 0.5, 1, 1], { fill: '#20242b' }),
    circle([x, y], 0.2, { fill: METAL }),
    text([x, y + (anchor === 'end' ? 0.8 : -0.8)], name, { ...WHITE, size: 0.7, anchor, isUpright: true }),
  ];
}

export function moduleLikeness({ width, height, colour = '#39424f', pins, face }: Module): Content {
  return [
    rectangle([0, 0, width, height], { fill: colour }, 0.4),
    pins.map((name, index) => socket([1 + index, 1], name, 'end')),
    face,
  ];
}

/** A part's name, above the breadboard. */
export function nameTag(x: number, label: string): Content {
  return text([x, -0.8], shortened(label, 6), { isBold: true, size: 0.9 });
}

export function pluggedLikeness(part: Plugged): Content {
  const legs = part.legs.map(pointOf);
  const [first = [0, 0], second = first] = legs;
  return [legs.map((leg) => circle(leg, 0.26, { fill: '#5d636d' })), part.body(first, second)];
}
