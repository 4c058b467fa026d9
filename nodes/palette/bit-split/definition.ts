import { payloads, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { numberIn, type Range } from '../../flow/payloads.js';
import { worthOfPlace } from './bits.js';

export const patternsOf = (width: number): Range => ({ min: 0, max: 2 ** width - 1, isWhole: true });

export default define({
  type: 'bit split',
  kind: 'game',
  icon: 'sitemap',
  fields: {
    outputs: field.number('Bits', 4, { min: 1, max: 16, isWhole: true }),
    isBinary: field.checkbox('Binary', false, 'label the LEDs 8 4 2 1, as the digits of a binary number'),
  },
  upgrades: [{ up: (stored) => ({ ...stored, isBinary: stored.isBinary ?? true }) }],
  input: 'a number',
  outputLabel: (index, count) => `the bit worth ${worthOfPlace(index + 1, count)}`,
  label: ({ outputs }) => `split ${outputs} bits`,
  neverWaits: true,
  takes: ({ payload }, { outputs }) => numberIn('msg.payload', payload, patternsOf(outputs)),
  sends: () => payloads(0, 1),
  marks: {
    parts: 'after',
    mark: (part, { outputs, isBinary }, port) =>
      part.kind === 'led'
        ? { ...part, worth: worthOfPlace(port + 1, outputs), ...(!isBinary && { hidesWorth: true }) }
        : part,
  },
});
