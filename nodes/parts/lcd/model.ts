import type { PartModel, Surroundings } from '../../emulator/part-model.js';
import { DEFAULT_LCD_ADDRESS, LcdBackpack } from './model-backpack.js';
import { ParallelLcd } from './model-parallel.js';
import type { LcdPart } from './part.js';

/** With another size, address or set of pins it is the same LCD, which keeps its power and its text. */
export default function model(part: LcdPart, { nowMs, poweredAtMs, previous }: Surroundings): PartModel {
  if (part.pins) {
    const lcd = previous instanceof ParallelLcd ? previous : new ParallelLcd(poweredAtMs);
    lcd.pins = part.pins;
    return lcd;
  }
  const backpack = previous instanceof LcdBackpack ? previous : new LcdBackpack(nowMs, poweredAtMs);
  backpack.i2c.address = part.address ?? DEFAULT_LCD_ADDRESS;
  return backpack;
}
