import { CAPACITORS, DIODE, ENCODER_LINES, matrixOf, OHMS, range } from '../../drawings/circuit.js';
import { KEY, switches } from '../../drawings/matrix.js';
import { circle, placed, rectangle, text, type Point } from '../../drawings/svg.js';
import {
  capacitor,
  diodeBody,
  lead,
  OUTLINE,
  resistor,
  supply,
  SYMBOL_LENGTH,
  wire,
  type Block,
} from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import { ENCODER, encoderLinks, legNumber, NAND, NAND_INPUTS, type Chip } from './drawing-chips.js';
import type { DecoderPart } from './part.js';

/** A leg's name inside its chip, and its number outside. */
function leg(chip: Chip, name: string, [x, y]: Point, side: 'left' | 'right'): Content {
  const inward = side === 'left' ? 1 : -1;
  return [
    text([x + 0.3 * inward, y], name, { anchor: side === 'left' ? 'start' : 'end', size: 0.7 }),
    text([x - 0.8 * inward, y - 0.45], String(legNumber(chip, name)), { size: 0.6 }),
  ];
}

export function decoderBlock(part: DecoderPart): Block {
  const matrix = matrixOf(part);
  const [left, right, matrixX] = [12, 19, 40];
  const rowY = (row: number): number => row * KEY.height;
  const columnEnd = (column: number): number => rowY(matrix.rows) + 0.6 + column * 1.4;
  const bottom = columnEnd(ENCODER_LINES);
  const hasGate = matrix.rows > ENCODER_LINES;
  const gate = { left: 20.5, right: 25.5, top: rowY(ENCODER_LINES) - 1, outputY: rowY(ENCODER_LINES + 1.5) };
  // With a gate, the encoder's column legs come out above it, and their wires go round it.
  const chipBottom = hasGate ? gate.top + 1.5 : bottom;
  const links = encoderLinks(part).map(({ pin, chip, leg: name }, index) => {
    const [x, y] = chip === NAND ? [gate.left - 0.5, gate.outputY] : [left, index * 1.2];
    return [lead(pin, y, x), leg(chip, name, [chip === NAND ? gate.left : x, y], 'left')];
  });
  const grounded = (name: string, y: number, symbol: Content): Content => [
    placed([left - SYMBOL_LENGTH - 2, y], symbol),
    [wire(left - 2, y, left, y), wire(left - SYMBOL_LENGTH - 2, y, 2, y), circle([2, y], 0.18)],
    leg(ENCODER, name, [left, y], 'left'),
  ];
  const lines = range(ENCODER_LINES).map((index) => {
    const x = right - 0.9 - index * 1.3;
    const name = `X${index + 1}`;
    return [
      [
        wire(right, rowY(index), matrixX, rowY(index)),
        leg(ENCODER, `Y${index + 1}`, [right, rowY(index)], 'right'),
      ],
      hasGate
        ? [
            wire(x, chipBottom, x, columnEnd(index), matrixX, columnEnd(index)),
            text([x, chipBottom - 0.6], name, { size: 0.7 }),
            text([x - 0.5, chipBottom + 0.6], String(legNumber(ENCODER, name)), { size: 0.6 }),
          ]
        : [
            wire(right, columnEnd(index), matrixX, columnEnd(index)),
            leg(ENCODER, name, [right, columnEnd(index)], 'right'),
          ],
    ];
  });
  const extraRows = NAND_INPUTS.map((name, index) => {
    const [x, y] = [33.6 + 1.7 * index, rowY(ENCODER_LINES + index)];
    const diodeTop = rowY(ENCODER_LINES - 0.5) - SYMBOL_LENGTH / 2;
    return [
      [wire(gate.right, y, matrixX, y), leg(NAND, name, [gate.right, y], 'right')],
      [circle([x, rowY(index)], 0.18), wire(x, rowY(index), x, y), circle([x, y], 0.18)],
      placed([x, diodeTop], diodeBody(), 90),
      [
        circle([32.4, y], 0.18),
        wire(32.4, y, 32.4, y + 1.7, 32, y + 1.7),
        placed([28, y + 1.7], resistor(OHMS.rowPullUp)),
      ],
      text([27, y + 1.7], '5V', { size: 0.6, anchor: 'start', isBold: true }),
    ];
  });
  const content = [
    rectangle([left, -1, right - left, chipBottom + 1], OUTLINE),
    text([(left + right) / 2, 1.3], ENCODER.name, { isBold: true }),
    hasGate && [
      rectangle([gate.left, gate.top, gate.right - gate.left, rowY(ENCODER_LINES) - 0.6], OUTLINE),
      circle([gate.left - 0.25, gate.outputY], 0.25, OUTLINE),
      [NAND.name, 'NAND'].map((words, row) =>
        text([22.4, gate.top + 1.7 + row], words, { isBold: true, size: 0.75 }),
      ),
      text([36.2, -1], `4 × ${DIODE}`, { size: 0.7 }),
      extraRows,
    ],
    links,
    lines,
    [grounded('OSC', 6.4, capacitor(CAPACITORS.scan)), grounded('KBM', 8, capacitor(CAPACITORS.debounce))],
    [grounded('OE', 9.5, wire(0, 0, SYMBOL_LENGTH, 0)), wire(2, 6.4, 2, 10.2), supply([2, 10.2], 'GND')],
    placed([matrixX, 0], switches(matrix, columnEnd)),
  ];
  return { width: matrixX + 2 + ENCODER_LINES * KEY.width, height: bottom + 2, content };
}
