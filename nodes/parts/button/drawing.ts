import { hole, RAILS, type Hole, type Plugged } from '../../drawings/bench.js';
import { ohms, OHMS } from '../../drawings/circuit.js';
import { nameTag } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { circle, rectangle } from '../../drawings/svg.js';
import { caption, chain, lead, OUTLINE, resistor, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import type { ButtonPart } from './part.js';

function symbol(): Content {
  const contacts = [1.3, 2.7].map((x) => circle([x, 0], 0.16, OUTLINE));
  return [wire(0, 0, 1.3, 0), wire(2.7, 0, 4, 0), contacts, wire(1.1, -0.5, 2.9, -0.5), wire(2, -0.5, 2, -1)];
}

function plugged(label: string, legs: Hole[]): Plugged {
  return {
    kind: 'button',
    label,
    item: 'push button, 6 mm, four legs',
    legs,
    advice: 'A button straddles the gap. The two legs in one column are always joined inside it.',
    body([x, y], second) {
      const middleY = (y + second[1]) / 2;
      return [
        rectangle([x - 0.3, middleY - 1.25, 2.6, 2.5], { fill: '#555c66' }, 0.2),
        circle([x + 1, middleY], 0.8, { fill: '#15181d' }),
        nameTag(x + 1, label),
      ];
    },
    fritzing: ([x, y]) => [
      { moduleId: '20A9BBEE34_ST', at: [x - 0.21, y - 3.15], titleOffset: [0.6, 3.6] },
      [3, 2, 1, 0],
    ],
  };
}

const drawing: PartDrawing<ButtonPart> = {
  rank: ({ number = 99 }) => number,

  pins(part) {
    const rest = part.pullUp ? "GND, with the chip's own pull-up" : `5V, with ${ohms(OHMS.pullDown)} to GND`;
    return [[part.pin, `${part.label}: button to ${rest}`]];
  },

  layOut(part, layout) {
    const left = layout.take(4);
    const legs = [left, left + 2].flatMap((column) => [hole('e', column), hole('f', column)]);
    layout.plugged.push(plugged(part.label, legs));
    layout.fromArduino(part.pin, hole('a', left));
    layout.tie(hole('f', left + 2), part.pullUp ? 'GND' : '5V');
    if (!part.pullUp) layout.resistor(OHMS.pullDown, hole('j', left), hole(RAILS.top.GND, left));
  },

  schematic(part) {
    const pullDown = [
      circle([2, 0], 0.18),
      wire(2, 0, 2, 1.7, 4, 1.7),
      chain([4, 1.7], [resistor(OHMS.pullDown)], 'GND'),
    ];
    const content = [
      [lead(part.pin, 0, 8), chain([8, 0], [symbol()], part.pullUp ? 'GND' : '5V'), !part.pullUp && pullDown],
      caption(`${part.label}: ${part.pullUp ? 'low' : 'high'} when pressed`),
    ];
    return { height: part.pullUp ? 2.8 : 4.2, content };
  },
};
export default drawing;
