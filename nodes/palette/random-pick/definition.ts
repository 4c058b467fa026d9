import { payloads, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

const WHOLE = { min: -1e9, max: 1e9, isWhole: true };
const MOST_SHUFFLED = 100;

export default define({
  type: 'random pick',
  kind: 'game',
  icon: 'random',
  fields: {
    draws: field.choice('Draws', { one: 'one number', all: 'all the numbers, shuffled into a list' }),
    from: field.number('From', 0, WHOLE),
    to: field.number('To', 15, WHOLE),
    avoidsRepeat: field.checkbox('No repeat', true, 'never the same number twice in a row'),
    store: field.flowVariable('Keep in', 'flow.number'),
  },
  ruleFields: ['from', 'to', 'avoidsRepeat', 'store'],
  addedRuleFields: ['draws'],
  input: 'draw',
  outputs: ['the number'],
  label: ({ draws, from, to }) => `${draws === 'all' ? 'shuffle' : 'pick'} ${from} to ${to}`,
  check: {
    field: 'to',
    problem: ({ draws, from, to }) => {
      if (to < from) return 'must not be below From';
      if (draws === 'all' && to - from >= MOST_SHUFFLED)
        return `a shuffle has ${MOST_SHUFFLED} numbers at most`;
      return undefined;
    },
  },
  tunedFields: ['from', 'to', 'avoidsRepeat'],
  neverWaits: true,
  sends: ({ from, to }) => payloads(from, to),
});
