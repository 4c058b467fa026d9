import type { BoardView, GlassView } from '../../board/view.js';
import type { Chip } from '../../emulator/chip.js';
import { Hd44780 } from '../../emulator/hd44780.js';
import type { PartModel } from '../../emulator/part-model.js';

/** An HD44780 whose RS, E and D4 to D7 are wired to the chip, with RW at GND and its backlight at 5 V. */
export class ParallelLcd implements PartModel {
  readonly controller: Hd44780;
  pins: readonly number[] = [];
  private isEnabled = false;

  constructor(poweredAtMs: number) {
    this.controller = new Hd44780(poweredAtMs);
  }

  get glass(): GlassView {
    return this.controller.glass(true);
  }

  view(): Partial<BoardView> {
    return { glass: this.glass };
  }

  /** The controller pulls its inputs up, except E, which keeps its charge. */
  onPins(chip: Chip, nowMs: number): void {
    const enable = chip.drive(this.pins[1] ?? 0);
    if (enable === 'floating' || this.isEnabled === (enable !== 0)) return;
    this.isEnabled = !this.isEnabled;
    if (this.isEnabled) return;
    const [isData = false, , ...bits] = this.pins.map((pin) => chip.drive(pin) !== 0);
    const nibble = bits.reduce((sum, isHigh, bit) => sum | (Number(isHigh) << bit), 0);
    this.controller.strobe(nibble, isData, nowMs);
  }
}
