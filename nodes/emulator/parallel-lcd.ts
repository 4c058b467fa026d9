import type { GlassView } from '../board/view.js';
import type { Chip } from './chip.js';
import { Hd44780 } from './hd44780.js';

/** An HD44780 whose RS, E and D4 to D7 are wired to the chip, with RW at GND and its backlight at 5 V. */
export class ParallelLcd {
  readonly controller: Hd44780;
  private isEnabled = false;

  constructor(
    public pins: readonly number[],
    poweredAtMs: number,
  ) {
    this.controller = new Hd44780(poweredAtMs);
  }

  get glass(): GlassView {
    return this.controller.glass(true);
  }

  /** For each change of the chip's pins. */
  follow(chip: Chip, nowMs: number): void {
    // The controller pulls its inputs up, except E, which keeps its charge.
    const [rs, enable, ...data] = this.pins.map((pin) => chip.drive(pin));
    if (enable === 'floating') return;
    const hasFallen = this.isEnabled && enable === 0;
    this.isEnabled = enable !== 0;
    if (!hasFallen) return;
    const nibble = data.reduce<number>((bits, drive, bit) => bits | (Number(drive !== 0) << bit), 0);
    this.controller.strobe(nibble, rs !== 0, nowMs);
  }
}
