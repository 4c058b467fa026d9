import { payloads, define } from '../../../../flow/definition.js';
import * as field from '../../../../flow/fields.js';

export default define({
  type: 'round timer',
  kind: 'game',
  icon: 'hourglass-half',
  fields: {
    firstSeconds: field.seconds('T1', 8, 0.1, 3600),
    shortestSeconds: field.seconds('Shortest', 0.5, 0.1, 3600),
    factor: field.source('F', 'flow.F', { min: 0, max: 0.99 }),
    roundsWon: field.source('Rounds won', 'flow.score', { min: 0, max: 1e9, isWhole: true }),
  },
  ruleFields: ['firstSeconds', 'shortestSeconds', 'factor', 'roundsWon'],
  input: 'start',
  outputs: ['the time left, from 1 down to 0', 'started', 'time is up'],
  label: ({ firstSeconds }) => `round timer ${firstSeconds} s`,
  tunedFields: ['firstSeconds', 'shortestSeconds', 'factor', 'roundsWon'],
  sends: ({ firstSeconds }, port) =>
    port === 0 ? payloads(0.5) : [{ topic: port === 1 ? 'started' : 'timeout', payload: firstSeconds }],
});
