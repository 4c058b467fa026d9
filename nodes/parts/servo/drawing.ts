import { METAL, WHITE } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { circle, rectangle, shortened, text } from '../../drawings/svg.js';
import { caption, lead, OUTLINE, supply, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import type { ServoPart } from './part.js';

function face(label: string): Content {
  return [
    circle([2.2, 5], 1.4, { fill: '#1b468f', stroke: METAL }),
    rectangle([1.7, 4.5, 4.3, 1], WHITE, 0.5),
    circle([2.2, 5], 0.25, { fill: METAL }),
    text([3.5, 7.4], 'servo', WHITE),
    text([3.5, 8.4], shortened(label, 12), { ...WHITE, isBold: true }),
  ];
}

const drawing: PartDrawing<ServoPart> = {
  pins: ({ pin, label }) => [[pin, `${label}: the servo's signal wire, orange or white`]],

  layOut({ pin, label }, layout) {
    const end = layout.module({
      kind: 'servo',
      item: 'servo, 5 V micro, such as an SG90',
      width: 7,
      height: 9.4,
      pins: ['SIG', '5V', 'GND'],
      colour: '#2f62b8',
      face: face(label),
      margin: 5,
      fritzing: ([x, y]) => [
        {
          moduleId: '3234DBDC80leg',
          title: label,
          at: [x - 6.44, y + 11.34],
          turn: 'left',
          titleOffset: [4, 0.5],
        },
        [2, 1, 0],
      ],
      advice: "A servo's brown or black wire is GND, the red one 5V, and the orange or white one SIG.",
    });
    layout.fromArduino(pin, end('SIG'));
    layout.power(end('5V'), '5V');
    layout.power(end('GND'), 'GND');
  },

  schematic: ({ pin, label }) => ({
    height: 5.4,
    content: [
      [lead(pin, 0.8, 4), rectangle([4, -0.8, 7, 3.2], OUTLINE)],
      text([4.3, 0.8], 'SIG', { anchor: 'start', size: 0.7 }),
      [circle([7.5, 0.8], 1, OUTLINE), text([7.5, 0.8], 'M', { isBold: true })],
      [wire(11, 0, 12, 0), supply([12, 0], '5V'), wire(11, 1.6, 12, 1.6), supply([12, 1.6], 'GND')],
      caption(`${label}: servo`, 0.8),
    ],
  }),

  cautions: () => [
    "USB can feed one small servo with no load. For more, take the red wires to a 5 V supply of their own, and join its GND to the Arduino's.",
  ],
};
export default drawing;
