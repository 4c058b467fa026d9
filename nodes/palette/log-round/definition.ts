import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'log round',
  kind: 'scores',
  icon: 'pencil',
  fields: { game: field.game },
  input: 'a verdict, with msg.round',
});
