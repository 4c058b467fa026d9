import { hole, RAILS, type Hole, type Plugged } from '../../drawings/bench.js';
import { CAPACITORS, ENCODER_LINES, matrixOf, OHMS, range } from '../../drawings/circuit.js';
import { pluggedDiode } from '../../drawings/components.js';
import { SMALL, WHITE } from '../../drawings/likenesses.js';
import { matrixModule } from '../../drawings/matrix.js';
import { circle, rectangle, text } from '../../drawings/svg.js';
import { outerHole, railBeside, type Layout } from '../../drawings/workbench.js';
import {
  ENCODER,
  encoderLinks,
  legNumber,
  NAND,
  NAND_INPUTS,
  SPARE_NAND_INPUTS,
  type Chip,
} from './drawing-chips.js';
import type { DecoderPart } from './part.js';

function pluggedChip(chip: Chip, legs: Hole[]): Plugged & { chip: Chip } {
  const length = legs.length / 2;
  return {
    kind: 'chip',
    chip,
    legs,
    item: `${chip.name}, ${chip === NAND ? 'dual 4-input NAND gate' : 'key encoder'}, DIP-${legs.length}`,
    advice: "A chip's notch is on the left, and leg 1 is below the notch.",
    body: ([x, y]) => [
      rectangle([x - 0.5, y - 2.75, length, 2.5], { fill: '#20242b' }, 0.15),
      circle([x - 0.5, y - 1.5], 0.45, { fill: '#dedacd' }),
      text([x + 0.1, y - 0.7], '1', { ...WHITE, size: SMALL }),
      text([x + length / 2 - 0.5, y - 1.5], chip.name, { ...WHITE, size: 1 }),
    ],
  };
}

/** Plugs a chip in across the gap, with its supply. Gives the hole of a leg by name. */
function plugChip(chip: Chip, layout: Layout): (leg: string) => Hole {
  const side = chip.legs.length / 2;
  const left = layout.take(side + 1);
  const holeAt = (index: number): Hole =>
    index < side ? hole('e', left + index) : hole('f', left + 2 * side - 1 - index);
  const leg = (name: string): Hole => holeAt(legNumber(chip, name) - 1);
  layout.plugged.push(pluggedChip(chip, range(2 * side).map(holeAt)));
  layout.tie(leg('VCC'), '5V');
  layout.tie(leg('GND'), 'GND');
  layout.capacitor(CAPACITORS.supply, hole(RAILS.top['5V'], left + side), hole(RAILS.top.GND, left + side));
  return leg;
}

export function layOutDecoder(part: DecoderPart, layout: Layout): void {
  const matrix = matrixOf(part);
  const pin = layout.module(matrixModule(matrix));
  // From such a column on, every leg that goes to a rail has a rail hole in line with it.
  while (layout.column % 6 !== 3) layout.take(2);
  const gate = matrix.rows > ENCODER_LINES ? plugChip(NAND, layout) : undefined;
  const diodesEnd = layout.take(gate ? 8 : 4) + 6;
  const encoder = plugChip(ENCODER, layout);

  layout.tie(encoder('OE'), 'GND');
  layout.capacitor(CAPACITORS.scan, outerHole(encoder('OSC')), railBeside(encoder('OSC'), 'GND'));
  layout.capacitor(CAPACITORS.debounce, outerHole(encoder('KBM')), railBeside(encoder('KBM'), 'GND'));
  for (const link of encoderLinks(part)) {
    layout.fromArduino(link.pin, outerHole((link.chip === NAND && gate ? gate : encoder)(link.leg)));
  }
  for (const n of range(ENCODER_LINES).map((index) => index + 1)) {
    layout.wires.push({ from: pin(`Y${n}`), to: outerHole(encoder(`Y${n}`)) });
    layout.wires.push({ from: pin(`X${n}`), to: outerHole(encoder(`X${n}`)) });
  }
  if (!gate) return;

  for (const spare of SPARE_NAND_INPUTS) layout.tie(gate(spare), 'GND');
  NAND_INPUTS.forEach((input, index) => {
    const column = diodesEnd - 2 * index;
    const rowInput = encoder(`Y${index + 1}`).column;
    layout.plugged.push(pluggedDiode([hole('e', column), hole('f', column)]));
    layout.resistor(OHMS.rowPullUp, hole('j', column), hole(RAILS.top['5V'], column));
    layout.wires.push({ from: hole('d', column), to: hole('d', rowInput), detour: 0.6 * (index + 1) });
    layout.wires.push({
      from: hole('g', column),
      to: hole('g', gate(input).column),
      detour: 0.6 * (index - 4),
    });
    layout.wires.push({ from: pin(`Y${ENCODER_LINES + index + 1}`), to: outerHole(gate(input)) });
  });
}
