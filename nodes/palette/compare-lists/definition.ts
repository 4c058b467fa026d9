import { asItIs, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

export default define({
  type: 'compare lists',
  kind: 'game',
  icon: 'list-ol',
  fields: {
    answer: field.flowVariable('Answer', 'flow.list', 'reads'),
    target: field.flowVariable('Target', 'flow.order', 'reads'),
  },
  ruleFields: ['answer', 'target'],
  input: 'compare now',
  outputs: ['right so far', 'all right', 'wrong'],
  label: ({ answer, target }) => `${answer} = ${target}?`,
  passes: asItIs,
});
