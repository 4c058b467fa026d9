// A matrix of switches, which a keypad and a key encoder both have.

import type { Module } from './bench.js';
import { range, type Matrix } from './circuit.js';
import { dotPitchMm } from './printables.js';
import { circle, placed, rectangle, shortened, text, type Point } from './svg.js';
import { wire } from './symbols.js';
import type { Content } from './xml.js';

const KEY_PITCH = 3.2;
/** From the chalkboard to the breadboard. */
const LEAD_MM = 300;
/** The room for a switch in the schematic. */
export const KEY = { width: 4, height: 2.6 };

/** Row wires start at x = 0, and column wires run down to `columnEnd`. */
export function switches({ rows, columns, names }: Matrix, columnEnd: (column: number) => number): Content {
  const key = (name: string): Content => [
    [circle([-2.2, 0], 0.18), circle([0, 1.2], 0.18)],
    [wire(-2.2, 0, -2.2, 1.2, -1.7, 1.2, -0.8, 0.7), wire(-0.7, 1.2, 0, 1.2)],
    text([-1.2, 1.85], shortened(name, 4), { size: 0.7, isBold: true }),
  ];
  const columnX = (column: number): number => (column + 1) * KEY.width;
  return [
    range(rows).map((row) => [
      wire(0, row * KEY.height, columnX(columns - 1) - 2.2, row * KEY.height),
      text([0.7, row * KEY.height - 0.5], `Y${row + 1}`, { size: 0.65 }),
    ]),
    range(columns).map((column) => [
      wire(columnX(column), 1.2, columnX(column), columnEnd(column)),
      wire(columnX(column), columnEnd(column), 0, columnEnd(column)),
      text([0.7, columnEnd(column) - 0.5], `X${column + 1}`, { size: 0.65 }),
    ]),
    names.map((name, code) =>
      placed([columnX(code % columns), Math.floor(code / columns) * KEY.height], key(name)),
    ),
  ];
}

function keysLikeness({ face, names, columns, isKeypad }: Matrix): Content {
  return names.map((name, code) => {
    const at: Point = [
      2.1 + (code % face.columns) * KEY_PITCH,
      5 + Math.floor(code / face.columns) * KEY_PITCH,
    ];
    return placed(at, [
      rectangle([-1.45, -1.4, 2.9, 2.8], { fill: '#f4f6f8' }, isKeypad ? 0.3 : 1.1),
      text([0, -0.45], shortened(name, 4), { isBold: true, size: 0.95 }),
      text([0, 0.6], `Y${Math.floor(code / columns) + 1} X${(code % columns) + 1}`, { size: 0.68 }),
    ]);
  });
}

/** Each row and column wire runs from switch to switch, at the print sheet's distances, and then to its jumper. */
function hookUpMetres({ rows, columns, face, names }: Matrix): number {
  const dots = range(names.length);
  const lines = [
    ...range(rows).map((row) => dots.filter((code) => Math.floor(code / columns) === row)),
    ...range(columns).map((column) => dots.filter((code) => code % columns === column)),
  ].filter((line) => line.length > 0);
  const rowOf = (dot: number): number => Math.floor(dot / face.columns);
  const stepsBetween = (one: number, other = one): number =>
    Math.abs(rowOf(one) - rowOf(other)) + Math.abs((one % face.columns) - (other % face.columns));
  const steps = lines.flatMap((line) => line.map((dot, index) => stepsBetween(dot, line[index + 1])));
  const runsMm = steps.reduce((sum, each) => sum + each, 0) * dotPitchMm(face);
  return Math.ceil((runsMm + lines.length * LEAD_MM) / 1000);
}

function chalkboardOf(matrix: Matrix): Pick<Module, 'item' | 'count' | 'extras' | 'advice'> {
  return {
    item: 'reed switch, normally open',
    count: matrix.names.length,
    extras: [
      [1, 'magnet, with a non-magnetic chalkboard'],
      [hookUpMetres(matrix), 'metres of insulated wire, to solder to the reed switches'],
    ],
    advice:
      'Each dot has a reed switch behind it, between the two wires that the dot names, such as Y1 and X1.',
  };
}

export function matrixModule(matrix: Matrix): Omit<Module, 'x'> {
  const pins = [
    ...range(matrix.rows).map((i) => `Y${i + 1}`),
    ...range(matrix.columns).map((i) => `X${i + 1}`),
  ];
  const width = Math.ceil(Math.max(pins.length + 1, matrix.face.columns * KEY_PITCH + 1));
  return {
    kind: 'matrix',
    pins,
    width,
    height: matrix.face.rows * KEY_PITCH + 4,
    face: keysLikeness(matrix),
    hasNoFritzing: true,
    ...(matrix.isKeypad ? { item: `keypad, ${matrix.columns}x${matrix.rows}` } : chalkboardOf(matrix)),
  };
}
