import { BUS_MODULE_PINS, busBlock, busPins, wireToBus } from '../../drawings/bus.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { lcdModule } from './drawing-module.js';
import type { LcdPart } from './part.js';

const drawing: PartDrawing<LcdPart> = {
  pins: () => busPins('LCD backpack'),
  layOut: (part, layout) =>
    wireToBus(layout, layout.module(lcdModule(part, 'I2C', 'a PCF8574 I2C backpack', BUS_MODULE_PINS))),
  schematic: ({ columns, rows }) => busBlock(`LCD ${columns}x${rows} with I2C backpack`),
  cautions: () => ['Backpacks differ in the order of their pins: go by the print on yours.'],
};
export default drawing;
