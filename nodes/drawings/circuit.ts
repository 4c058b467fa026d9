// The electrical choices that every drawing shares.

import { allDots, dotName, type Size } from '../flow/dots.js';
import {
  keyCountOf,
  partsOfKind,
  shownWorthOf,
  type DecoderPart,
  type KeypadPart,
  type Part,
} from '../flow/parts.js';
import { I2C_PINS, pinName } from '../flow/pins.js';

export const OHMS = { led: 220, speaker: 220, pullDown: 10_000, pot: 10_000, rowPullUp: 100_000 };
export const CAPACITORS = { scan: '100 nF', debounce: '1 µF', supply: '100 nF' };
export const DIODE = '1N4148';
export const [SDA = 0, SCL = 0] = I2C_PINS;

/** The legs of each chip, from leg 1 on. */
export const ENCODER = {
  name: '74C922',
  legs: 'Y1 Y2 Y3 Y4 OSC KBM X4 X3 GND X2 X1 DA OE D C B A VCC'.split(' '),
};
export const NAND = { name: '74HC20', legs: '1A 1B nc 1C 1D 1Y GND 2Y 2A 2B nc 2C 2D VCC'.split(' ') };
export type Chip = typeof ENCODER;
const ENCODER_OUTPUTS = ['A', 'B', 'C', 'D'];
/** The gate's inputs for matrix rows 5 to 8, and those of the gate that is left over. */
export const NAND_INPUTS = ['2D', '2C', '2B', '2A'];
export const SPARE_NAND_INPUTS = ['1A', '1B', '1C', '1D'];
/** The encoder has this many row inputs, and as many column outputs. */
export const ENCODER_LINES = 4;

/** Switches as they are wired. `names` goes by code, and `face` is how they sit before the player. */
export interface Matrix extends Size {
  face: Size;
  names: string[];
  isKeypad: boolean;
}

export function ohms(value: number): string {
  return value >= 1000 ? `${value / 1000} kΩ` : `${value} Ω`;
}

export function range(length: number): number[] {
  return [...Array(length).keys()];
}

export function legNumber(chip: Chip, leg: string): number {
  return chip.legs.indexOf(leg) + 1;
}

export function dotNames(size: Size): string[] {
  return allDots(size).map((dot) => dotName(size, dot));
}

export function matrixOf(part: KeypadPart | DecoderPart): Matrix {
  if (part.kind === 'keypad') {
    const wired = { columns: part.columns.length, rows: part.rows.length };
    if (part.labels.length > 0) return { ...wired, face: wired, isKeypad: true, names: part.labels };
    const face = part.dots ?? wired;
    return { ...wired, face, isKeypad: false, names: dotNames(face).slice(0, keyCountOf(part)) };
  }
  const hasGate = part.data.length > ENCODER_OUTPUTS.length;
  const side = hasGate ? 5 : 4;
  const face = part.dots ?? { columns: side, rows: side };
  const names = dotNames(face).slice(0, keyCountOf(part));
  return { columns: ENCODER_LINES, rows: ENCODER_LINES * (hasGate ? 2 : 1), face, names, isKeypad: false };
}

/** From left to right as a player sees them: the highest bit and the first button come first. */
export function inDrawingOrder(parts: readonly Part[]): Part[] {
  return [
    ...partsOfKind(parts, 'led').sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0)),
    ...partsOfKind(parts, 'button').sort((a, b) => (a.number ?? 99) - (b.number ?? 99)),
    ...(['pot', 'speaker', 'lcd', 'keypad', 'decoder'] as const).flatMap((kind) => partsOfKind(parts, kind)),
  ];
}

/** Each Arduino pin that a part takes, and what is on it. */
export function pinsOf(part: Part): [pin: number, role: string][] {
  switch (part.kind) {
    case 'led': {
      const worth = shownWorthOf(part) ? `, worth ${part.worth}` : '';
      return [[part.pin, `${part.label}: ${part.colour} LED${worth}, through ${ohms(OHMS.led)} to GND`]];
    }
    case 'button': {
      const rest = part.pullUp
        ? "GND, with the chip's own pull-up"
        : `5V, with ${ohms(OHMS.pullDown)} to GND`;
      return [[part.pin, `${part.label}: button to ${rest}`]];
    }
    case 'pot':
      return [[part.pin, `${part.label}: middle leg of the potentiometer`]];
    case 'speaker':
      return [[part.pin, `speaker, through ${ohms(OHMS.speaker)} to GND`]];
    case 'lcd':
      return I2C_PINS.map((pin) => [pin, `LCD backpack, ${pin === SDA ? 'SDA' : 'SCL'}`]);
    case 'keypad':
      return [
        ...part.rows.map((pin, i): [number, string] => [pin, `row Y${i + 1}, from the top`]),
        ...part.columns.map((pin, i): [number, string] => [pin, `column X${i + 1}, from the left`]),
      ];
    case 'decoder':
      return encoderLinks(part).map(({ pin, chip, leg, role }) => [
        pin,
        `${chip.name} leg ${legNumber(chip, leg)}: ${role}`,
      ]);
    case 'wire':
      return [];
  }
}

export function encoderLinks(part: DecoderPart): { pin: number; chip: Chip; leg: string; role: string }[] {
  return [
    { pin: part.available, chip: ENCODER, leg: 'DA', role: 'data available' },
    ...part.data.map((pin, bit) => {
      const leg = ENCODER_OUTPUTS[bit];
      return leg
        ? { pin, chip: ENCODER, leg, role: `output ${leg}` }
        : { pin, chip: NAND, leg: '2Y', role: 'the fifth bit' };
    }),
  ];
}

export function pinTable(parts: readonly Part[]): [pin: string, role: string][] {
  return inDrawingOrder(parts)
    .flatMap(pinsOf)
    .sort(([a], [b]) => a - b)
    .map(([pin, role]) => [pinName(pin), role]);
}

/** A circuit with two parts on one pin must not be drawn, since somebody would build it. */
export function pinClash(parts: readonly Part[]): string | undefined {
  const table = pinTable(parts);
  const second = table.findIndex(([pin], index) => pin === table[index - 1]?.[0]);
  const [pin, role] = table[second] ?? [];
  return pin && `${pin} has two uses: "${table[second - 1]?.[1]}" and "${role}"`;
}

/** What a builder must know, and what could not be checked. */
export function cautionsOf(parts: readonly Part[]): string[] {
  const [decoder] = partsOfKind(parts, 'decoder');
  const notes = [
    partsOfKind(parts, 'lcd').length > 0 &&
      'Backpacks differ in the order of their pins: go by the print on yours.',
    partsOfKind(parts, 'keypad').some(({ labels }) => labels.length > 0) &&
      "Y1 is the keypad's top row and X1 its left column. The order of its pins was not checked against a datasheet: find rows and columns with a meter.",
    decoder &&
      `The ${ENCODER.name}'s legs are those of the 18-pin DIP, and agree with SamacSys's model of it. Not checked: the capacitors, meant for a debounce of about 10 ms.`,
    decoder &&
      matrixOf(decoder).rows > ENCODER_LINES &&
      `The diodes and pull-ups of rows Y5 to Y8 were worked out from the datasheet's text, not from its 32-key figure. The ${NAND.name}'s legs agree with NXP's datasheet.`,
    'Nothing here has been built on physical hardware yet.',
  ];
  return notes.filter((note) => typeof note === 'string');
}
