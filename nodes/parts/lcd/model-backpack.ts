import type { BoardView, GlassView } from '../../board/view.js';
import { Hd44780 } from '../../emulator/hd44780.js';
import type { PartModel } from '../../emulator/part-model.js';
import type { I2cDevice } from '../../emulator/twi.js';

const RS = 0x01;
const RW = 0x02;
const E = 0x04;
const BACKLIGHT = 0x08;

export const DEFAULT_LCD_ADDRESS = 0x27;

/** A PCF8574 whose outputs drive an HD44780. */
export class LcdBackpack implements I2cDevice, PartModel {
  readonly i2c = { address: DEFAULT_LCD_ADDRESS, device: this };
  readonly controller: Hd44780;
  private outputs = 0xff;

  constructor(
    private readonly nowMs: () => number,
    poweredAtMs: number,
  ) {
    this.controller = new Hd44780(poweredAtMs);
  }

  get glass(): GlassView {
    return this.controller.glass((this.outputs & BACKLIGHT) !== 0);
  }

  view(): Partial<BoardView> {
    return { glass: this.glass };
  }

  write(outputs: number): void {
    const held = this.outputs;
    this.outputs = outputs;
    if (held & E && !(outputs & E) && !(held & RW)) {
      this.controller.strobe(held >> 4, (held & RS) !== 0, this.nowMs());
    }
  }

  read(): number {
    return this.outputs;
  }
}
