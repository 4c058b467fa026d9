// What a part's drawing lays itself out with.

import {
  hole,
  isTopHalf,
  RAILS,
  type End,
  type Hole,
  type Module,
  type Plugged,
  type Supply,
  type Wire,
} from './bench.js';
import { pluggedCapacitor, pluggedResistor } from './components.js';

/** The hole at the outer end of a leg's strip. */
export function outerHole(leg: Hole): Hole {
  return hole(isTopHalf(leg) ? 'j' : 'a', leg.column);
}

export function railBeside(leg: Hole, supply: Supply): Hole {
  return hole(RAILS[isTopHalf(leg) ? 'top' : 'bottom'][supply], leg.column);
}

export class Layout {
  readonly plugged: Plugged[] = [];
  readonly modules: Module[] = [];
  readonly wires: Wire[] = [];
  /** The next free column. It stays odd, because every odd column has rail holes. */
  column = 9;

  constructor(private moduleX: number) {
    (['5V', 'GND'] as const).forEach((supply, index) => {
      const [top, bottom] = [RAILS.top[supply], RAILS.bottom[supply]];
      this.wires.push({ from: { on: 'arduino', pin: supply }, to: hole(bottom, 4 - index), supply });
      this.wires.push({ from: hole(bottom, 5 + index), to: hole(top, 5 + index), supply });
    });
  }

  /** Lays a module beside the last one. Gives the end of a wire at a pin, by its name. */
  module(shape: Omit<Module, 'x'>): (name: string) => End {
    this.moduleX += shape.margin ?? 0;
    const module = { ...shape, x: this.moduleX };
    this.modules.push(module);
    this.moduleX += module.width + 1;
    return (name) => ({ on: 'module', module, index: module.pins.indexOf(name) });
  }

  /** Reserves an even number of columns, and gives the first. */
  take(columns: number): number {
    this.column += columns;
    return this.column - columns;
  }

  fromArduino(pin: number, to: End): void {
    this.wires.push({ from: { on: 'arduino', pin }, to });
  }

  /** Wires a leg to the rail beside it. */
  tie(leg: Hole, supply: Supply): void {
    this.wires.push({ from: outerHole(leg), to: railBeside(leg, supply), supply });
  }

  /** Wires a module's pin to the bottom rail. */
  power(from: End, supply: Supply): void {
    this.wires.push({ from, to: hole(RAILS.bottom[supply], this.take(2)), supply });
  }

  resistor(value: number, ...legs: Hole[]): void {
    this.plugged.push(pluggedResistor(value, legs));
  }

  capacitor(value: string, ...legs: Hole[]): void {
    this.plugged.push(pluggedCapacitor(value, legs));
  }
}
