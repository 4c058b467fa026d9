import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { LCD_LINES, LCD_SIZES, ONE_LCD_AT_MOST, partsOfKind } from '../../flow/parts.js';
import { I2C_PINS, parsePins } from '../../flow/pins.js';
import { textOf, type FlowNode } from '../../flow/stored.js';
import { parsePhrases } from '../lcd/template.js';

const phrases: field.Field<[string, string][]> = {
  label: 'Replace',
  initial: '',
  control: { kind: 'lines' },
  hint: 'to translate, write lines such as "Game Over = Fine"',
  parse: parsePhrases,
};

const wiring = field.choice('Wiring', {
  backpack: 'I2C backpack, on A4 and A5',
  parallel: 'parallel, on the six pins below',
});

function isParallel(node: FlowNode): boolean {
  return textOf(node, 'wiring').trim().toLowerCase() === 'parallel';
}

function parseLcdPins(raw: string): number[] {
  const pins = parsePins(raw, 'output');
  if (pins.length !== LCD_LINES.length) throw new Error(`must be six pins, for ${LCD_LINES.join(', ')}`);
  return pins;
}

const pins: field.Field<number[]> = {
  label: 'Pins',
  // As in the Arduino starter kit's lessons.
  initial: '12 11 5 4 3 2',
  control: { kind: 'text' },
  hint: `for a parallel LCD: the pins wired to its ${LCD_LINES.join(', ')}`,
  claims: (raw, node) => (isParallel(node) ? parseLcdPins(raw).map((pin) => ({ pin, use: 'output' })) : []),
  parse: parseLcdPins,
};

export default define({
  type: 'lcd screen',
  kind: 'config',
  fields: {
    arduino: field.board,
    size: field.choice('Size', { '20x4': '20 x 4', '16x2': '16 x 2', '20x2': '20 x 2' }),
    wiring,
    pins,
    phrases,
  },
  label: ({ size }) => `LCD ${size}`,
  fixedClaims: (node) =>
    isParallel(node) ? [] : I2C_PINS.map((pin) => ({ pin, use: 'i2c', owner: 'the LCD' })),
  part: ({ size, wiring, pins }) => ({
    kind: 'lcd',
    ...LCD_SIZES[size],
    ...(wiring === 'parallel' && { pins }),
  }),
  partsCheck: {
    field: 'wiring',
    problem: ({ wiring, pins }, parts) =>
      partsOfKind(parts, 'lcd').some(
        (lcd) => String(lcd.pins) !== String(wiring === 'parallel' ? pins : undefined),
      )
        ? ONE_LCD_AT_MOST
        : undefined,
  },
});
