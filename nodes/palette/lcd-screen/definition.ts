import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'lcd screen',
  kind: 'config',
  fields: {
    arduino: field.board,
    size: field.choice('Size', { '20x4': '20 x 4', '16x2': '16 x 2', '20x2': '20 x 2' }),
  },
  label: ({ size }) => `LCD ${size}`,
});
