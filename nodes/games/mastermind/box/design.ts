// The circuit of the battery box, and where each part sits. All lengths are in millimetres.

import { CAPACITORS, DIODE, OHMS, ohms, SCL, SDA } from '../../../drawings/circuit.js';
import { pinClash } from '../../../drawings/parts.js';
import { partsOfKind, type KeypadPart, type Part } from '../../../flow/parts.js';
import { pinName } from '../../../flow/pins.js';
import { UserError } from '../../../user-error.js';
import { BOARD, type Point } from './outline.js';
import { PACKAGES, type Package } from './packages.js';

export interface Label {
  text: string;
  at: Point;
  size?: number;
  turn?: number;
  isOnFront?: boolean;
}

/** Positions are as seen from the side that the part is on, and `at` is that of its first pad. */
export interface Component extends Package {
  reference: string;
  value: string;
  at: Point;
  turn?: number;
  isOnFront?: boolean;
  /** From pad 1 on. */
  nets: string[];
}

export interface Design {
  components: Component[];
  labels: Label[];
}

/** The ATmega328P in its 28-pin DIP, from leg 1 on. */
const CHIP_LEGS = [
  ...'RESET D0 D1 D2 D3 D4 5V GND XTAL1 XTAL2 D5 D6 D7 D8'.split(' '),
  ...'D9 D10 D11 D12 D13 5V AREF GND A0 A1 A2 A3 A4 A5'.split(' '),
];
const KEYS = { side: 4, pitch: 17, top: 11 };
const HEADER_PITCH = 2.54;
const HOLES: Point[] = [4.5, 72].flatMap((y) => [4.5, BOARD.width - 4.5].map((x): Point => [x, y]));

type Pin = [print: string, net: string];

class Sheet implements Design {
  components: Component[] = [];
  labels: Label[] = [];

  add(reference: string, value: string, rest: Omit<Component, 'reference' | 'value'>, labelAt?: Point): void {
    this.components.push({ reference, value, ...rest });
    if (labelAt) this.labels.push({ text: `${reference} ${short(value)}`, at: labelAt });
  }

  /** A part with two legs that lies from left to right, with its label above it. */
  lay(reference: string, value: string, kind: Package, [x, y]: Point, nets: string[]): void {
    const middle = x + (kind.span ?? 0) / 2;
    this.add(reference, value, { ...kind, at: [x, y], nets }, [middle, y - 2.4]);
  }

  /** Returns the nets. */
  namePins(pins: Pin[], place: (offset: number) => Omit<Label, 'text'>): string[] {
    this.labels.push(...pins.map(([text], index) => ({ text, ...place(index * HEADER_PITCH) })));
    return pins.map(([, net]) => net);
  }
}

/** As in "10k" and "100n". */
function short(value: string): string {
  return value.replace(/ (\S?)[ΩF]$/, '$1').replace('µ', 'u');
}

function addKeys(sheet: Sheet, { rows, columns, labels }: KeypadPart): void {
  rows.forEach((rowPin, row) =>
    columns.forEach((columnPin, column) => {
      const code = row * KEYS.side + column;
      const x = BOARD.width / 2 + (column - (KEYS.side - 1) / 2) * KEYS.pitch;
      const y = KEYS.top + row * KEYS.pitch;
      const nets = [pinName(rowPin), pinName(columnPin)];
      sheet.add(`SW${code + 1}`, '', { ...PACKAGES.key, at: [x - 6.25, y - 2.5], isOnFront: true, nets });
      sheet.labels.push({ text: labels[code] ?? '', at: [x, y - 7.9], size: 1.8, isOnFront: true });
    }),
  );
}

function addChip(sheet: Sheet): void {
  const { chip, resonator, capacitor } = PACKAGES;
  sheet.add('U1', 'ATmega328P', { ...chip, at: [27.94, 83.82], turn: 90, nets: CHIP_LEGS }, [45, 80]);
  const clock = ['XTAL1', 'GND', 'XTAL2'];
  sheet.add('Y1', '16 MHz', { ...resonator, at: [48.26, 88.9], nets: clock }, [52, 91.6]);
  const supply = { ...capacitor, nets: ['5V', 'GND'] };
  sheet.add('C3', CAPACITORS.supply, { ...supply, at: [39.37, 88.9] }, [42, 91.6]);
  sheet.add('C4', CAPACITORS.supply, { ...supply, at: [48.26, 72.39], turn: 180 }, [53.5, 72.4]);
}

/** The switch takes the 5 V from the regulator or from the adapter, so neither ever feeds the other. */
function addPower(sheet: Sheet): void {
  const { batteryLeads, schottky, capacitor, regulator, slideSwitch } = PACKAGES;
  const leads: Pin[] = [
    ['+9V', 'BATTERY'],
    ['GND', 'GND'],
  ];
  const nets = sheet.namePins(leads, (offset) => ({ at: [82.5, 12.7 + offset] }));
  sheet.add('J3', 'battery', { ...batteryLeads, at: [86.36, 12.7], nets }, [84.5, 10]);
  sheet.add('D1', '1N5817', { ...schottky, at: [86.36, 29.6], turn: 90, nets: ['VIN', 'BATTERY'] });
  sheet.labels.push({ text: 'D1 1N5817', at: [83.5, 23.5], turn: 90 });
  sheet.lay('C1', '1 µF', capacitor, [81.28, 36.83], ['GND', 'VIN']);
  const legs = ['GND', 'VIN', 'VOUT'];
  sheet.add('U2', 'MCP1702', { ...regulator, at: [81.28, 44.45], nets: legs }, [84, 40.5]);
  sheet.lay('C2', '1 µF', capacitor, [81.28, 50.8], ['GND', 'VOUT']);
  sheet.add('SW17', '', { ...slideSwitch, at: [87.63, 62.5], turn: 90, nets: ['USB', '5V', 'VOUT'] });
  sheet.labels.push(
    { text: 'ON', at: [82.5, 58] },
    { text: 'SW17', at: [82.5, 60.5] },
    { text: 'OFF', at: [82.5, 63] },
  );
}

function addProgramming(sheet: Sheet): void {
  const { ftdi, isp, resistor, diode, capacitor } = PACKAGES;
  // The pins are named as on the adapter.
  const pins: Pin[] = [
    ['GND', 'GND'],
    ['CTS', 'GND'],
    ['5V', 'USB'],
    ['TX', 'ADAPTER_TX'],
    ['RX', 'D1'],
    ['DTR', 'DTR'],
  ];
  const nets = sheet.namePins(pins, (offset) => ({ at: [27.94 - offset, 89.6], turn: 90 }));
  sheet.add('J1', 'FTDI', { ...ftdi, at: [27.94, 93], turn: 270, nets }, [9.5, 89.6]);
  sheet.lay('R1', ohms(10_000), resistor, [12.7, 73.66], ['5V', 'RESET']);
  // The end of DTR's pulse would lift RESET to twice the supply.
  sheet.lay('D2', DIODE, diode, [12.7, 78.74], ['5V', 'RESET']);
  sheet.lay('C5', '100 nF', capacitor, [15.24, 83.82], ['DTR', 'RESET']);
  sheet.lay('R2', ohms(1000), resistor, [33.02, 96.52], ['ADAPTER_TX', 'D0']);
  // With no adapter, an open input would receive noise.
  sheet.lay('R3', ohms(10_000), resistor, [46.99, 96.52], ['D0', '5V']);
  const ispNets = ['D12', '5V', 'D13', 'D11', 'RESET', 'GND'];
  sheet.add('J4', 'ISP', { ...isp, at: [5.08, 55.88], nets: ispNets }, [6.3, 53]);
  sheet.labels.push({ text: '1', at: [2.6, 55.88] });
}

function addOutputs(sheet: Sheet, speakerPin: number): void {
  const { lcd, resistor, speaker } = PACKAGES;
  const pins: Pin[] = [
    ['GND', 'GND'],
    ['VCC', '5V'],
    ['SDA', pinName(SDA)],
    ['SCL', pinName(SCL)],
  ];
  const nets = sheet.namePins(pins, (offset) => ({ at: [7.6, 13.97 + offset] }));
  sheet.add('J2', 'LCD', { ...lcd, at: [3.81, 13.97], nets }, [5.5, 11]);
  sheet.lay('R4', ohms(OHMS.speaker), resistor, [63.5, 93.98], [pinName(speakerPin), 'SPEAKER']);
  sheet.add('LS1', 'piezo', { ...speaker, at: [69.85, 82.55], nets: ['SPEAKER', 'GND'] }, [73.6, 75]);
}

export function designOf(parts: readonly Part[]): Design {
  const [[keypad], [speaker]] = [partsOfKind(parts, 'keypad'), partsOfKind(parts, 'speaker')];
  const kinds = parts.map(({ kind }) => kind).sort();
  const hasSixteen = keypad?.rows.length === KEYS.side && keypad.columns.length === KEYS.side;
  if (!hasSixteen || !speaker || kinds.join() !== 'keypad,lcd,speaker')
    throw new UserError(
      `the box holds a 4x4 keypad, an LCD and a speaker, but the flow has: ${parts.map(nameOf).join(', ') || 'no parts'}`,
    );
  const clash = pinClash(parts);
  if (clash) throw new UserError(clash);

  const sheet = new Sheet();
  addChip(sheet);
  addPower(sheet);
  addProgramming(sheet);
  addOutputs(sheet, speaker.pin);
  addKeys(sheet, keypad);
  HOLES.forEach((at, index) => sheet.add(`H${index + 1}`, '', { ...PACKAGES.hole, at, nets: [] }));
  sheet.labels.push(
    { text: 'MASTERMIND', at: [24, 72.3], size: 1.8, isOnFront: true },
    { text: 'Only keys on this side', at: [18, 88], size: 1.2, isOnFront: true },
    { text: 'The keys go on the other side', at: [45, 3.5], size: 1.2 },
  );
  return sheet;
}

function nameOf(part: Part): string {
  return part.kind === 'keypad' ? `${part.columns.length}x${part.rows.length} keypad` : part.kind;
}
