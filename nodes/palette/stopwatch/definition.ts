import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

export default define({
  type: 'stopwatch',
  kind: 'game',
  icon: 'tachometer',
  fields: {
    action: field.choice('Action', { start: 'start it', read: 'read it' }),
    store: field.flowVariable('Keep in', 'flow.ms'),
  },
  ruleFields: ['action', 'store'],
  input: 'now',
  outputs: ['the milliseconds since the start'],
  label: ({ action }) => `${action} stopwatch`,
  neverWaits: true,
  stopwatch: ({ action, store }) => ({ name: store, isStart: action === 'start' }),
});
