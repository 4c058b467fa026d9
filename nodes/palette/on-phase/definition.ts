import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

const value: field.Field<number | string> = {
  ...field.text('Sends', ''),
  parse: (raw) => (/^\s*-?\d+(\.\d+)?\s*$/.test(raw) ? Number(raw) : raw.trim()),
};

export default define({
  type: 'on phase',
  kind: 'phase',
  icon: 'flag',
  fields: {
    game: field.game,
    phase: { ...field.phases('Phase'), phaseUse: 'handles' as const },
    sends: field.optional(value, 'a number or a word for msg.payload, such as 1 for an LED; may stay empty'),
  },
  outputs: ['the phase has begun'],
  label: ({ phase, sends }) => `on ${phase.join(', ')}${sends === undefined ? '' : `: ${sends}`}`,
  addedRuleFields: ['sends'],
  neverWaits: true,
  sends: ({ sends }) => (sends === undefined ? [] : [{ payload: sends }]),
  passes: (msg, { sends }) => (sends === undefined ? msg : undefined),
});
