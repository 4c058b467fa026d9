import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'board link',
  kind: 'board',
  icon: 'plug',
  fields: { arduino: field.board },
  outputs: ['the board is lost', 'the board is there'],
});
