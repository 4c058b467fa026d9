import { partsOfKind, type Part } from '../wiring/parts.js';
import { FIRST_FREE_PIN, PIN_COUNT, pinName } from '../wiring/pins.js';
import type { Chip } from './chip.js';

/** Something that holds a net high or low with no resistor between. */
interface Driver {
  name: string;
  high: boolean;
}

/** The wires around the chip: sets its input levels, and finds shorts. */
export class Circuit {
  readonly closed = new Array<boolean>(PIN_COUNT).fill(false);
  shorts: string[] = [];
  private nets: number[][] = [];
  private parts: readonly Part[] = [];

  setParts(parts: readonly Part[]): void {
    this.parts = parts;
    const buttonPins = partsOfKind(parts, 'button').map(({ pin }) => pin);
    this.closed.forEach((isClosed, pin) => (this.closed[pin] = isClosed && buttonPins.includes(pin)));

    this.nets = Array.from({ length: PIN_COUNT - FIRST_FREE_PIN }, (_, i) => [i + FIRST_FREE_PIN]);
    for (const { pins } of partsOfKind(parts, 'wire')) {
      const isJoined = (net: number[]): boolean => pins.some((pin) => net.includes(pin));
      this.nets = [...this.nets.filter((net) => !isJoined(net)), this.nets.filter(isJoined).flat()];
    }
  }

  settle(chip: Chip): void {
    this.shorts = [];
    const buttons = partsOfKind(this.parts, 'button');
    for (const net of this.nets) {
      const drivers: Driver[] = [];
      let pulled: boolean | undefined;
      for (const pin of net) {
        const drive = chip.drive(pin);
        if (drive === 'pullup') pulled ??= true;
        if (typeof drive === 'number') drivers.push({ name: `output ${pinName(pin)}`, high: drive >= 0.5 });
        const button = buttons.find((part) => part.pin === pin);
        if (button && this.closed[pin])
          drivers.push({ name: `button ${button.label}`, high: !button.pullUp });
        // A 10 k pull-down wins over the chip's pull-up of 20 to 50 k.
        if (button && !button.pullUp) pulled = false;
      }

      const high = drivers.find((driver) => driver.high);
      const low = drivers.find((driver) => !driver.high);
      if (high && low) this.shorts.push(`Short circuit: ${high.name} is high against ${low.name}`);
      // A floating net keeps its charge.
      const level = drivers[0]?.high ?? pulled;
      if (level !== undefined) for (const pin of net) chip.setLevel(pin, level);
    }
  }
}
