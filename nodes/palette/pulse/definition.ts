import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'pulse',
  kind: 'board',
  icon: 'lightbulb-o',
  fields: {
    arduino: field.board,
    pin: field.pin('Pin', '9', 'pwm'),
    seconds: field.seconds('Period', 2, 0.1, 10),
  },
  input: '"pulse", "on" or "off"',
  label: ({ pin }) => `pulse D${pin}`,
});
