import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'dot map',
  kind: 'puzzle',
  icon: 'map-marker',
  fields: { chalkboard: field.chalkboard },
  input: "a switch's code",
  outputs: ['its dot'],
});
