import { hole, type Hole, type Plugged } from '../../drawings/bench.js';
import { ohms, OHMS } from '../../drawings/circuit.js';
import { nameTag } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { circle, line, rectangle, through } from '../../drawings/svg.js';
import { caption, lead, OUTLINE, supply, wire } from '../../drawings/symbols.js';
import { outerHole } from '../../drawings/workbench.js';
import type { PotPart } from './part.js';

export function pluggedPot(label: string, legs: Hole[]): Plugged {
  const properties = { 'maximum resistance': ohms(OHMS.pot).replace(' ', '') };
  return {
    kind: 'pot',
    label,
    item: `potentiometer, ${ohms(OHMS.pot)}, linear`,
    legs,
    body: ([x, y]) => [
      rectangle([x - 0.4, y - 4.6, 4.8, 4.4], { fill: '#2f62b8' }, 0.5),
      circle([x + 2, y - 2.4], 1.5, { fill: '#e4e7eb' }),
      line(through(x + 2, y - 2.4, x + 2, y - 3.7), { width: 0.25 }),
      nameTag(x + 2, label),
    ],
    fritzing: ([x, y]) => [
      {
        moduleId: '3234DFDC00PotentiometerModuleID',
        at: [x - 0.95, y - 11.55],
        properties,
        titleOffset: [6, 9],
      },
      [0, 1, 2],
    ],
  };
}

const drawing: PartDrawing<PotPart> = {
  pins(part) {
    return [[part.pin, `${part.label}: middle leg of the potentiometer`]];
  },

  layOut(part, layout) {
    const left = layout.take(6);
    const [low, wiper, high] = [hole('e', left), hole('e', left + 2), hole('e', left + 4)];
    layout.plugged.push(pluggedPot(part.label, [low, wiper, high]));
    layout.tie(low, 'GND');
    layout.fromArduino(part.pin, outerHole(wiper));
    layout.tie(high, '5V');
  },

  schematic(part) {
    const content = [
      [lead(part.pin, 1.5, 11.6), wire(11, 1.1, 11.6, 1.5, 11, 1.9), wire(12, 0, 12, 3)],
      [rectangle([11.65, 0.4, 0.7, 2.2], OUTLINE), supply([12, 0], '5V'), supply([12, 3], 'GND')],
      caption(`${part.label}: ${ohms(OHMS.pot)} potentiometer`, 1.5),
    ];
    return { height: 6.2, content };
  },
};
export default drawing;
