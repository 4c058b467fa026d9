import { hole, type Hole, type Plugged } from '../../drawings/bench.js';
import { ohms, OHMS } from '../../drawings/circuit.js';
import { METAL, nameTag } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { circle, INK, line, placed, text, through } from '../../drawings/svg.js';
import { caption, chain, diodeBody, lead, resistor, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import { shownWorthOf, type LedPart } from './part.js';

const FRITZING_COLOURS: Partial<Record<string, string>> = {
  red: 'Red (633nm)',
  green: 'Green (555nm)',
  blue: 'Blue (470nm)',
  yellow: 'Yellow (585nm)',
  orange: 'Orange (605nm)',
  white: 'White (4500K)',
};

function symbol(colour: string): Content {
  const ray = [wire(0, 0, 0.5, -0.5), wire(0.2, -0.5, 0.5, -0.5, 0.5, -0.2)];
  return [wire(0, 0, 4, 0), diodeBody(colour), placed([2, -0.7], ray), placed([2.6, -0.7], ray)];
}

function plugged({ colour, label }: LedPart, legs: Hole[]): Plugged {
  return {
    kind: 'led',
    label,
    item: `LED, 5 mm, ${colour}`,
    legs,
    advice: "An LED's long leg goes in the hole marked +.",
    body: ([x, y]) => [
      line(through(x, y, x, y - 1, x - 1, y - 1, x - 1, y), { stroke: METAL, width: 0.16 }),
      circle([x - 0.5, y - 1.35], 0.95, { fill: colour, stroke: INK, width: 0.06 }),
      text([x + 0.65, y - 0.3], '+', { isBold: true }),
      nameTag(x - 0.5, label),
    ],
    fritzing: ([x, y]) => [
      {
        moduleId: '5mmColorLEDModuleID',
        at: [x - 1.63, y - 4.56],
        properties: { color: FRITZING_COLOURS[colour] },
        legLength: 0.5,
        titleOffset: [1.3, -1],
      },
      [1, 0],
    ],
  };
}

const drawing: PartDrawing<LedPart> = {
  rank: ({ worth = 0 }) => -worth,

  pins(part) {
    const worth = shownWorthOf(part) ? `, worth ${part.worth}` : '';
    return [[part.pin, `${part.label}: ${part.colour} LED${worth}, through ${ohms(OHMS.led)} to GND`]];
  },

  layOut(part, layout) {
    const left = layout.take(4);
    const [anode, cathode] = [hole('g', left + 1), hole('g', left)];
    layout.fromArduino(part.pin, hole('a', anode.column));
    layout.resistor(OHMS.led, hole('d', anode.column), hole('f', anode.column));
    layout.plugged.push(plugged(part, [anode, cathode]));
    layout.tie(cathode, 'GND');
  },

  schematic(part) {
    const words = `${part.label}: ${part.colour}${shownWorthOf(part) ? `, worth ${part.worth}` : ''}`;
    const symbols = [resistor(OHMS.led), symbol(part.colour)];
    return { height: 2.8, content: [lead(part.pin, 0, 4), chain([4, 0], symbols, 'GND'), caption(words)] };
  },
};
export default drawing;
