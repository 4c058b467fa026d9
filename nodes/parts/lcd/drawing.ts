import type { PartDrawing } from '../../drawings/part-drawing.js';
import backpack from './drawing-backpack.js';
import parallel from './drawing-parallel.js';
import type { LcdPart } from './part.js';

const drawingOf = ({ pins }: LcdPart): PartDrawing<LcdPart> => (pins ? parallel : backpack);

const drawing: PartDrawing<LcdPart> = {
  isOnBus: ({ pins }) => !pins,
  pins: (part) => drawingOf(part).pins(part),
  layOut: (part, layout) => drawingOf(part).layOut(part, layout),
  schematic: (part) => drawingOf(part).schematic(part),
  cautions: (part) => drawingOf(part).cautions?.(part) ?? [],
};
export default drawing;
