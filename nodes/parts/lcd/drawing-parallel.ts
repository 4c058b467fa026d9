// An LCD without a backpack, with a pot for its contrast and a resistor for its backlight.

import { hasRailHole, hole, RAILS } from '../../drawings/bench.js';
import { ohms, OHMS } from '../../drawings/circuit.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { placed, rectangle, text } from '../../drawings/svg.js';
import { CAPTION_X, lead, OUTLINE, resistor, supply, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import { outerHole } from '../../drawings/workbench.js';
import { pluggedPot } from '../pot/drawing.js';
import { lcdModule } from './drawing-module.js';
import { LCD_LINES, type LcdPart } from './part.js';

/** From pin 1 on. */
const HEADER = 'VSS VDD V0 RS RW E D0 D1 D2 D3 D4 D5 D6 D7 A K'.split(' ');
const ROW_PITCH = 1.8;

const numberOf = (name: string): number => HEADER.indexOf(name) + 1;

function linesOf({ pins = [] }: LcdPart): [pin: number, name: string][] {
  return pins.map((pin, index) => [pin, LCD_LINES[index] ?? '']);
}

const drawing: PartDrawing<LcdPart> = {
  pins: (part) => linesOf(part).map(([pin, name]) => [pin, `LCD pin ${numberOf(name)}, marked ${name}`]),

  layOut(part, layout) {
    const pin = layout.module({
      ...lcdModule(part, 'parallel', 'a row of 16 pins', HEADER),
      advice: 'The potentiometer marked LCD sets the contrast. Turn it until the text is clear.',
    });
    layout.power(pin('VSS'), 'GND');
    layout.power(pin('VDD'), '5V');

    const left = layout.take(6);
    const [low, wiper, high] = [hole('e', left), hole('e', left + 2), hole('e', left + 4)];
    layout.plugged.push(pluggedPot('LCD', [low, wiper, high]));
    layout.tie(low, 'GND');
    layout.tie(high, '5V');
    layout.wires.push({ from: pin('V0'), to: outerHole(wiper) });

    // Between the pot's own wires, so that a whole game still fits one breadboard.
    const [first = 0, second = 0] = [left + 1, left + 3, left + 5].filter((each) =>
      hasRailHole(each, Infinity),
    );
    layout.wires.push({ from: pin('RW'), to: hole(RAILS.bottom.GND, first), supply: 'GND' });
    layout.wires.push({ from: pin('K'), to: hole(RAILS.bottom.GND, second), supply: 'GND' });
    for (const [number, name] of linesOf(part)) layout.fromArduino(number, pin(name));

    const column = layout.take(2);
    layout.resistor(OHMS.led, hole('d', column), hole('f', column));
    layout.tie(hole('f', column), '5V');
    layout.wires.push({ from: pin('A'), to: hole('a', column) });
  },

  schematic(part) {
    const y = (row: number): number => row * ROW_PITCH;
    const onRight = (row: number, name: string, toX: number): Content => [
      text([8.7, y(row)], `${name} ${numberOf(name)}`, { anchor: 'end', size: 0.7 }),
      wire(9, y(row), toX, y(row)),
    ];
    const note = (row: number, words: string): Content =>
      text([CAPTION_X + 2, y(row)], words, { anchor: 'start' });
    const content = [
      rectangle([3, -0.8, 6, y(5) + 1.6], OUTLINE),
      linesOf(part).map(([pin, name], row) => [
        lead(pin, y(row), 3),
        text([3.3, y(row)], `${numberOf(name)} ${name}`, { anchor: 'start', size: 0.7 }),
      ]),
      [onRight(0, 'VDD', 10), supply([10, y(0)], '5V')],
      [onRight(1, 'V0', 15.6), wire(15, y(1) - 0.4, 15.6, y(1), 15, y(1) + 0.4)],
      [wire(16, y(1) - 1.5, 16, y(1) + 1.5), rectangle([15.65, y(1) - 1.1, 0.7, 2.2], OUTLINE)],
      [supply([16, y(1) - 1.5], '5V'), supply([16, y(1) + 1.5], 'GND')],
      [onRight(2, 'A', 9.5), placed([9.5, y(2)], resistor(OHMS.led)), supply([13.5, y(2)], '5V')],
      ['K', 'RW', 'VSS'].map((name, index) => [
        onRight(3 + index, name, 10),
        supply([10, y(3 + index)], 'GND'),
      ]),
      note(0, `LCD ${part.columns}x${part.rows}, parallel`),
      note(1, `contrast: ${ohms(OHMS.pot)} potentiometer`),
      note(2, 'A and K are its backlight'),
      note(3, 'its pins 7 to 10 stay free'),
    ];
    return { height: y(5) + 3.8, content };
  },

  cautions: () => [
    "The LCD's pins are in the usual order, from pin 1 on the left: go by the print on yours.",
  ],
};
export default drawing;
