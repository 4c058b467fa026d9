import { define } from '../../../../flow/definition.js';
import * as field from '../../../../flow/fields.js';

export default define({
  type: 'magnet rest',
  kind: 'puzzle',
  icon: 'magnet',
  fields: { arduino: field.board, seconds: field.seconds('Rest', 0.2, 0, 10) },
  input: 'presses and releases',
  outputs: ['one switch has stayed closed', 'several switches have stayed closed'],
  label: ({ seconds }) => `rest ${seconds} s`,
  tunedFields: ['seconds'],
});
