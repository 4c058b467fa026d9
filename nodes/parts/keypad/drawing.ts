import { matrixOf } from '../../drawings/circuit.js';
import { KEY, matrixModule, switches } from '../../drawings/matrix.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { placed } from '../../drawings/svg.js';
import { lead } from '../../drawings/symbols.js';
import type { KeypadPart } from './part.js';

const UNCHECKED_ORDER =
  "Y1 is the keypad's top row and X1 its left column. The order of its pins was not checked against a datasheet: find rows and columns with a meter.";

const drawing: PartDrawing<KeypadPart> = {
  pins(part) {
    return [
      ...part.rows.map((pin, i): [number, string] => [pin, `row Y${i + 1}, from the top`]),
      ...part.columns.map((pin, i): [number, string] => [pin, `column X${i + 1}, from the left`]),
    ];
  },

  layOut(part, layout) {
    const pin = layout.module(matrixModule(matrixOf(part)));
    part.rows.forEach((row, index) => layout.fromArduino(row, pin(`Y${index + 1}`)));
    part.columns.forEach((column, index) => layout.fromArduino(column, pin(`X${index + 1}`)));
  },

  schematic(part) {
    const matrix = matrixOf(part);
    const columnEnd = (column: number): number => matrix.rows * KEY.height + 0.6 + column * 1.4;
    const content = [
      part.rows.map((pin, row) => lead(pin, row * KEY.height, 3)),
      part.columns.map((pin, column) => lead(pin, columnEnd(column), 3)),
      placed([3, 0], switches(matrix, columnEnd)),
    ];
    return { width: 5 + matrix.columns * KEY.width, height: columnEnd(matrix.columns) + 1, content };
  },

  cautions: ({ labels }) => (labels.length > 0 ? [UNCHECKED_ORDER] : []),
};
export default drawing;
