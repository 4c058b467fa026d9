import { asItIs, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { numberIn } from '../../flow/payloads.js';

export const ITEM = { min: -1e9, max: 1e9 };

export default define({
  type: 'append',
  kind: 'game',
  icon: 'list',
  fields: {
    action: field.choice('Action', { add: 'add msg.payload', empty: 'empty the list' }),
    store: field.flowVariable('List in', 'flow.list'),
    most: field.number('At most', 100, { min: 1, max: 100_000, isWhole: true }, 'items'),
  },
  ruleFields: ['store', 'most'],
  addedRuleFields: ['action'],
  input: 'a number',
  outputs: ['it is done', 'the list is full'],
  label: ({ action, store }) => `${action === 'add' ? 'append to' : 'empty'} ${store}`,
  takes: ({ payload }, { action }) => action === 'add' && numberIn('msg.payload', payload, ITEM),
  passes: asItIs,
  longestWait: ({ action }) => (action === 'empty' ? 0 : undefined),
});
