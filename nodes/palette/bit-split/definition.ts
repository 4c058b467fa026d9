import { worthOfPlace } from '../../rules/bits.js';
import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'bit split',
  kind: 'game',
  icon: 'sitemap',
  fields: { outputs: field.number('Bits', 4, { min: 1, max: 16, isWhole: true }) },
  input: 'a number',
  outputLabel: (index, count) => `the bit worth ${worthOfPlace(index + 1, count)}`,
  label: ({ outputs }) => `split ${outputs} bits`,
});
