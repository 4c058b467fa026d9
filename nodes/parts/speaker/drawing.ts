import { hole, RAILS } from '../../drawings/bench.js';
import { ohms, OHMS } from '../../drawings/circuit.js';
import { METAL, WHITE } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { circle, rectangle, text } from '../../drawings/svg.js';
import { caption, chain, lead, OUTLINE, resistor, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import type { SpeakerPart } from './part.js';

function symbol(): Content {
  const cone = wire(1.5, -0.35, 1, -1.2, 3, -1.2, 2.5, -0.35);
  return [wire(0, 0, 4, 0), rectangle([1.5, -0.35, 1, 0.7], OUTLINE), cone];
}

const drawing: PartDrawing<SpeakerPart> = {
  pins(part) {
    return [[part.pin, `speaker, through ${ohms(OHMS.speaker)} to GND`]];
  },

  layOut(part, layout) {
    const left = layout.take(8);
    const item = 'small speaker, 8 Ω, or passive piezo';
    const pin = layout.module({
      kind: 'speaker',
      item,

      width: 5,
      height: 8,
      pins: ['+', '−'],
      face: [circle([2.5, 5.2], 2.2, { fill: '#15181d', stroke: METAL }), text([2.5, 5.2], 'speaker', WHITE)],
    });
    layout.fromArduino(part.pin, hole('a', left));
    layout.resistor(OHMS.speaker, hole('c', left), hole('c', left + 4));
    layout.wires.push({ from: pin('+'), to: hole('a', left + 4) });
    layout.wires.push({ from: pin('−'), to: hole(RAILS.bottom.GND, left + 6), supply: 'GND' });
  },

  schematic(part) {
    const symbols = [resistor(OHMS.speaker), symbol()];
    return {
      height: 3.4,
      content: [lead(part.pin, 0, 4), chain([4, 0], symbols, 'GND'), caption('speaker')],
    };
  },
};
export default drawing;
