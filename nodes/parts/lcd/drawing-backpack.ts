import { SCL, SDA } from '../../drawings/circuit.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { rectangle, text } from '../../drawings/svg.js';
import { caption, lead, OUTLINE, supply, wire } from '../../drawings/symbols.js';
import type { Content } from '../../drawings/xml.js';
import { I2C_PINS } from '../../flow/pins.js';
import { lcdModule } from './drawing-module.js';
import type { LcdPart } from './part.js';

const drawing: PartDrawing<LcdPart> = {
  pins() {
    return I2C_PINS.map((pin) => [pin, `LCD backpack, ${pin === SDA ? 'SDA' : 'SCL'}`]);
  },

  layOut(part, layout) {
    const pin = layout.module(lcdModule(part, 'I2C', 'a PCF8574 I2C backpack', ['GND', 'VCC', 'SDA', 'SCL']));
    layout.power(pin('GND'), 'GND');
    layout.power(pin('VCC'), '5V');
    layout.fromArduino(SDA, pin('SDA'));
    layout.fromArduino(SCL, pin('SCL'));
  },

  schematic(part) {
    const row = (y: number, pin: number, name: string, power: string, rail: '5V' | 'GND'): Content => [
      [lead(pin, y, 4), text([4.3, y], name, { anchor: 'start', size: 0.7 })],
      [text([10.7, y], power, { anchor: 'end', size: 0.7 }), wire(11, y, 12, y), supply([12, y], rail)],
    ];
    const content = [
      [
        rectangle([4, -0.8, 7, 3.2], OUTLINE),
        row(0, SDA, 'SDA', 'VCC', '5V'),
        row(1.6, SCL, 'SCL', 'GND', 'GND'),
      ],
      caption(`LCD ${part.columns}x${part.rows} with I2C backpack`, 0.8),
    ];
    return { height: 5.4, content };
  },

  cautions: () => ['Backpacks differ in the order of their pins: go by the print on yours.'],
};
export default drawing;
