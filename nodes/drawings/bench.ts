// A breadboard with an Arduino and loose modules below it, measured in holes.

import type { Model } from '../flow/pinouts.js';
import type { Instance } from './fritzing-file.js';
import type { Point } from './svg.js';
import type { Content } from './xml.js';

/** The height of each row. The rails carry Fritzing's letters: z and x are GND, y and w are 5V. */
export const ROWS = {
  z: 1,
  y: 2,
  j: 5,
  i: 6,
  h: 7,
  g: 8,
  f: 9,
  e: 12,
  d: 13,
  c: 14,
  b: 15,
  a: 16,
  x: 19,
  w: 20,
};
export type Row = keyof typeof ROWS;
export const RAILS = { top: { GND: 'z', '5V': 'y' }, bottom: { GND: 'x', '5V': 'w' } } as const;
export type Supply = keyof typeof RAILS.top;
export const BOARD_HEIGHT = 21;
export const HALF_COLUMNS = 30;
export const FULL_COLUMNS = 63;

export type Hole = { on: 'board'; column: number; row: Row };
export type ArduinoPin = { on: 'arduino'; pin: number | Supply };
export type ModulePin = { on: 'module'; module: Module; index: number };
export type End = Hole | ArduinoPin | ModulePin;

/** A part whose legs stand in the breadboard. A diode's or an LED's anode comes first. */
export interface Plugged {
  kind: string;
  legs: Hole[];
  /** Its row in the parts list. */
  item: string;
  label?: string;
  /** What it looks like from above, given where its first two legs stand. */
  body(first: Point, second: Point): Content;
  /** Printed under the picture. */
  advice?: string;
  /** Fritzing's stock part, placed so that its legs meet their holes, and its connector for each leg. */
  fritzing?(first: Point, second: Point): [Omit<Instance, 'title'>, connectors: number[]];
}

/** A part that lies beside the Arduino, with a row of pins along its top. */
export interface Module {
  kind: string;
  x: number;
  width: number;
  height: number;
  pins: string[];
  /** Its row in the parts list, how many of that it takes, and what else must be bought for it. */
  item: string;
  count?: number;
  extras?: [count: number, item: string][];
  /** The wire that its pins take, if not a plain jumper. */
  jumper?: string;
  colour?: string;
  /** Drawn on it, from its top left corner. */
  face: Content;
  advice?: string;
  /** Fritzing's stock part, given where the first pin is, and its connector for each pin. Else a pin header stands for it. */
  fritzing?(first: Point): [Instance, connectors: number[]];
  /** Room on its left, where that part is wider. */
  margin?: number;
  /** Set if a pin header cannot stand for it in Fritzing. */
  hasNoFritzing?: true;
}

export interface Wire {
  from: End;
  to: End;
  supply?: Supply;
  /** For a jumper along the board: how far it steps aside, to clear its neighbours. */
  detour?: number;
}

export interface Bench {
  model: Model;
  columns: number;
  plugged: Plugged[];
  modules: Module[];
  wires: Wire[];
}

export function hole(row: Row, column: number): Hole {
  return { on: 'board', row, column };
}

export function isRail(row: Row): boolean {
  return row >= 'w';
}

export function isTopHalf({ row }: Hole): boolean {
  return ROWS[row] <= ROWS.f;
}

/** Rails have their holes in fives. */
export function hasRailHole(column: number, columns: number): boolean {
  return column >= 3 && column <= columns - 2 && column % 6 !== 2;
}

export function pointOf({ row, column }: Hole): Point {
  return [column, ROWS[row]];
}
