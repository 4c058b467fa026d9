// The Arduino stands on the left, and each part has a block of its own to the right of its pins.

import { shownWorthOf, type Part } from '../flow/parts.js';
import { PINOUTS, type Model } from '../flow/pinouts.js';
import {
  CAPACITORS,
  cautionsOf,
  encoderLinks,
  inDrawingOrder,
  legNumber,
  NAND,
  ohms,
  OHMS,
  SCL,
  SDA,
  SPARE_NAND_INPUTS,
} from './circuit.js';
import { decoderBlock, keypadBlock } from './schematic-keys.js';
import { circle, figure, placed, rectangle, shortened, text, type Point } from './svg.js';
import {
  button,
  lead,
  led,
  OUTLINE,
  resistor,
  speaker,
  supply,
  SYMBOL_LENGTH,
  wire,
  type Block,
} from './symbols.js';
import { tag, type Content } from './xml.js';

const ARDUINO_WIDTH = 9;
const CAPTION_X = 17;

function caption(words: string, y = 0): Content {
  return text([CAPTION_X, y], shortened(words, 44), { anchor: 'start' });
}

function chain([x, y]: Point, symbols: Content[], end: '5V' | 'GND'): Content {
  const parts = symbols.map((symbol, index) => placed([x + index * SYMBOL_LENGTH, y], symbol));
  return [parts, supply([x + symbols.length * SYMBOL_LENGTH, y], end)];
}

function blockOf(part: Part): Block {
  switch (part.kind) {
    case 'led': {
      const words = `${part.label}: ${part.colour}${shownWorthOf(part) ? `, worth ${part.worth}` : ''}`;
      const symbols = [resistor(OHMS.led), led(part.colour)];
      return { height: 2.8, content: [lead(part.pin, 0, 4), chain([4, 0], symbols, 'GND'), caption(words)] };
    }
    case 'speaker': {
      const symbols = [resistor(OHMS.speaker), speaker()];
      return {
        height: 3.4,
        content: [lead(part.pin, 0, 4), chain([4, 0], symbols, 'GND'), caption('speaker')],
      };
    }
    case 'button': {
      const pullDown = [
        circle([2, 0], 0.18),
        wire(2, 0, 2, 1.7, 4, 1.7),
        chain([4, 1.7], [resistor(OHMS.pullDown)], 'GND'),
      ];
      const content = [
        [
          lead(part.pin, 0, 8),
          chain([8, 0], [button()], part.pullUp ? 'GND' : '5V'),
          !part.pullUp && pullDown,
        ],
        caption(`${part.label}: ${part.pullUp ? 'low' : 'high'} when pressed`),
      ];
      return { height: part.pullUp ? 2.8 : 4.2, content };
    }
    case 'pot': {
      const content = [
        [lead(part.pin, 1.5, 11.6), wire(11, 1.1, 11.6, 1.5, 11, 1.9), wire(12, 0, 12, 3)],
        [rectangle([11.65, 0.4, 0.7, 2.2], OUTLINE), supply([12, 0], '5V'), supply([12, 3], 'GND')],
        caption(`${part.label}: ${ohms(OHMS.pot)} potentiometer`, 1.5),
      ];
      return { height: 6.2, content };
    }
    case 'lcd': {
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
    }
    case 'keypad':
      return keypadBlock(part);
    case 'decoder':
      return decoderBlock(part);
    case 'wire':
      return { height: 0, content: [] };
  }
}

function supplyNotes(parts: readonly Part[]): string[] {
  const chips = new Set(
    parts.flatMap((part) => (part.kind === 'decoder' ? encoderLinks(part) : [])).map(({ chip }) => chip),
  );
  return [...chips].map((chip) => {
    const spare = SPARE_NAND_INPUTS.map((name) => legNumber(NAND, name)).join(', ');
    const power = `${chip.name}: leg ${legNumber(chip, 'VCC')} to 5V and leg ${legNumber(chip, 'GND')} to GND, with ${CAPACITORS.supply} between them.`;
    return chip === NAND ? `${power} Its spare inputs, legs ${spare}, go to GND.` : power;
  });
}

export function drawSchematic(title: string, parts: readonly Part[], model: Model): string {
  let [y, width] = [3, CAPTION_X + 19];
  const blocks = inDrawingOrder(parts).map((part) => {
    const block = blockOf(part);
    const drawn = tag('g', { class: part.kind }, placed([0, y], block.content));
    y += block.height;
    width = Math.max(width, block.width ?? 0);
    return drawn;
  });
  const { name } = PINOUTS[model];
  const arduino = [
    rectangle([-ARDUINO_WIDTH, 0, ARDUINO_WIDTH, y - 1], { ...OUTLINE, fill: '#e6f3f7' }),
    text([-ARDUINO_WIDTH / 2, 1], `Arduino ${name}`, { isBold: true }),
  ];
  const notes = [
    `5V and GND are the ${name}'s pins of those names. Crossing wires join only at a dot.`,
    ...supplyNotes(parts),
    ...cautionsOf(parts),
  ];
  return figure(
    `${title}: schematic`,
    [-ARDUINO_WIDTH - 1, 0, width + ARDUINO_WIDTH + 1, y],
    [arduino, blocks],
    notes,
  );
}
