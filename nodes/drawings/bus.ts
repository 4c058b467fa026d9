// What the modules on the I2C bus have in common.

import { I2C_PINS } from '../flow/pins.js';
import { hole, type End } from './bench.js';
import { SCL, SDA } from './circuit.js';
import { rectangle, text } from './svg.js';
import { caption, lead, OUTLINE, supply, wire, type Block } from './symbols.js';
import type { Layout } from './workbench.js';
import type { Content } from './xml.js';

export const BUS_MODULE_PINS = ['GND', 'VCC', 'SDA', 'SCL'];

export function busPins(name: string): [pin: number, role: string][] {
  return I2C_PINS.map((pin) => [pin, `${name}, ${pin === SDA ? 'SDA' : 'SCL'}`]);
}

export function wireToBus(layout: Layout, pin: (name: string) => End): void {
  layout.power(pin('GND'), 'GND');
  layout.power(pin('VCC'), '5V');
  layout.fromArduino(SDA, pin('SDA'));
  layout.fromArduino(SCL, pin('SCL'));
}

/** A socket of the Arduino takes one wire, so several modules meet on strips of the breadboard. */
export function branchBus(layout: Layout): void {
  for (const pin of I2C_PINS) {
    const branches = layout.wires.filter(({ from }) => from.on === 'arduino' && from.pin === pin);
    if (branches.length < 2) continue;
    const first = layout.take(2 * branches.length + 2);
    layout.fromArduino(pin, hole('a', first));
    branches.forEach((branch, index) => {
      const [row, column] = [index % 2 === 0 ? 'c' : 'd', first + 2 * index + 2] as const;
      layout.wires.push({ from: hole(row, column - 2), to: hole(row, column) });
      Object.assign(branch, { from: branch.to, to: hole('a', column) });
    });
  }
}

export function busBlock(title: string): Block {
  const row = (y: number, pin: number, name: string, power: string, rail: '5V' | 'GND'): Content => [
    [lead(pin, y, 4), text([4.3, y], name, { anchor: 'start', size: 0.7 })],
    [text([10.7, y], power, { anchor: 'end', size: 0.7 }), wire(11, y, 12, y), supply([12, y], rail)],
  ];
  const rows = [row(0, SDA, 'SDA', 'VCC', '5V'), row(1.6, SCL, 'SCL', 'GND', 'GND')];
  return { height: 5.4, content: [[rectangle([4, -0.8, 7, 3.2], OUTLINE), ...rows], caption(title, 0.8)] };
}
