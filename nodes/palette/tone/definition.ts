import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { parseTune, type Note } from './tunes.js';

const tune: field.Field<Note[]> = {
  label: 'Tune',
  initial: 'C5:100 E5 G5 C6:300',
  control: { kind: 'lines' },
  hint: 'C5:100 is a note of 100 ms, and -:50 a rest; blank to play msg.payload',
  parse: parseTune,
};

export default define({
  type: 'tone',
  kind: 'board',
  icon: 'music',
  fields: { arduino: field.board, pin: field.pin('Pin', '10', 'tone'), tune },
  hasPreview: true,
  input: 'play',
  role: 'presents',
  part: ({ pin }) => ({ kind: 'speaker', pin }),
});
