import { CAPACITORS, ENCODER_LINES, matrixOf } from '../../drawings/circuit.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { ENCODER, encoderLinks, legNumber, NAND, SPARE_NAND_INPUTS } from './drawing-chips.js';
import { layOutDecoder } from './drawing-layout.js';
import { decoderBlock } from './drawing-schematic.js';
import type { DecoderPart } from './part.js';

const drawing: PartDrawing<DecoderPart> = {
  pins(part) {
    return encoderLinks(part).map(({ pin, chip, leg, role }) => [
      pin,
      `${chip.name} leg ${legNumber(chip, leg)}: ${role}`,
    ]);
  },

  layOut: layOutDecoder,
  schematic: decoderBlock,

  schematicNotes(part) {
    const chips = new Set(encoderLinks(part).map(({ chip }) => chip));
    return [...chips].map((chip) => {
      const spare = SPARE_NAND_INPUTS.map((name) => legNumber(NAND, name)).join(', ');
      const power = `${chip.name}: leg ${legNumber(chip, 'VCC')} to 5V and leg ${legNumber(chip, 'GND')} to GND, with ${CAPACITORS.supply} between them.`;
      return chip === NAND ? `${power} Its spare inputs, legs ${spare}, go to GND.` : power;
    });
  },

  cautions(part) {
    const legs = `The ${ENCODER.name}'s legs are those of the 18-pin DIP, and agree with SamacSys's model of it. Not checked: the capacitors, meant for a debounce of about 10 ms.`;
    const gate = `The diodes and pull-ups of rows Y5 to Y8 were worked out from the datasheet's text, not from its 32-key figure. The ${NAND.name}'s legs agree with NXP's datasheet.`;
    return matrixOf(part).rows > ENCODER_LINES ? [legs, gate] : [legs];
  },
};
export default drawing;
