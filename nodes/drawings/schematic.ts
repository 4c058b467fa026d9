// The Arduino stands on the left, and each part has a block of its own to the right of its pins.

import type { Part } from '../flow/parts.js';
import { PINOUTS, type Model } from '../flow/pinouts.js';
import { cautionsOf, inDrawingOrder } from './parts.js';
import { figure, placed, rectangle, text } from './svg.js';
import { CAPTION_X, OUTLINE } from './symbols.js';
import { tag } from './xml.js';

const ARDUINO_WIDTH = 9;

export function drawSchematic(title: string, parts: readonly Part[], model: Model): string {
  let [y, width] = [3, CAPTION_X + 19];
  const blocks = inDrawingOrder(parts).map(({ part, drawing }) => {
    const block = drawing.schematic(part);
    const drawn = tag('g', { class: part.kind }, placed([0, y], block.content));
    y += block.height;
    width = Math.max(width, block.width ?? 0);
    return drawn;
  });
  const { name } = PINOUTS[model];
  const arduino = [
    rectangle([-ARDUINO_WIDTH, 0, ARDUINO_WIDTH, y - 1], { ...OUTLINE, fill: '#e6f3f7' }),
    text([-ARDUINO_WIDTH / 2, 1], `Arduino ${name}`, { isBold: true }),
  ];
  const notes = [
    `5V and GND are the ${name}'s pins of those names. Crossing wires join only at a dot.`,
    ...inDrawingOrder(parts).flatMap(({ part, drawing }) => drawing.schematicNotes?.(part) ?? []),
    ...cautionsOf(parts),
  ];
  return figure(
    `${title}: schematic`,
    [-ARDUINO_WIDTH - 1, 0, width + ARDUINO_WIDTH + 1, y],
    [arduino, blocks],
    notes,
  );
}
