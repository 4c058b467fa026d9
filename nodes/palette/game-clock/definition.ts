import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

export default define({
  type: 'game clock',
  kind: 'phase',
  icon: 'hourglass-start',
  fields: {
    seconds: field.duration('Time', 30, 1),
    store: field.flowVariable('Time left in', 'flow.secondsLeft'),
  },
  ruleFields: ['seconds'],
  input: 'start',
  outputs: ['each second', 'time is up'],
  label: ({ seconds }) => (typeof seconds === 'number' ? `game clock ${seconds} s` : 'game clock'),
  tunedFields: ['seconds'],
  outlivesPhases: true,
});
