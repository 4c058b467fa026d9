import { payloads, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { ANY_NUMBER } from '../../flow/formula.js';
import { nameOfSource } from '../../flow/source.js';

export default define({
  type: 'score',
  kind: 'game',
  icon: 'trophy',
  fields: {
    action: field.choice('Action', { add: 'add the points', set: 'set to the points' }),
    points: field.source('Points', '1', ANY_NUMBER),
    store: field.flowVariable('Keep in', 'flow.score'),
  },
  ruleFields: ['action', 'points', 'store'],
  input: 'change the score',
  outputs: ['the new score'],
  label: ({ action, points, store }) =>
    `${store} ${action === 'add' ? '+' : '='} ${nameOfSource(points).replace(/\b(flow|msg|global)\./g, '')}`.replace(
      '+ -',
      '- ',
    ),
  neverWaits: true,
  sends: ({ action, points }) => (action === 'set' && points.from === 'number' ? payloads(points.value) : []),
});
