import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { numberIn } from '../../flow/payloads.js';

export const PLAYER = { min: 1, max: 255, isWhole: true };

export default define({
  type: 'first press',
  kind: 'game',
  icon: 'flag-checkered',
  fields: { tieSeconds: field.seconds('Tie within', 0.005, 0.002, 10) },
  ruleFields: ['tieSeconds'],
  input: "a button's number",
  outputs: ['the first', 'a tie'],
  tunedFields: ['tieSeconds'],
  takes: ({ reset, payload }) => reset ?? numberIn('msg.payload', payload, PLAYER),
  passes: (msg) => (msg.reset ? undefined : msg),
});
