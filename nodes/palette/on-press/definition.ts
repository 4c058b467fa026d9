import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { BUTTON } from '../button-press/definition.js';

export default define({
  type: 'on press',
  kind: 'phase',
  icon: 'hand-o-down',
  fields: {
    game: field.game,
    phases: { ...field.phases('Phases'), phaseUse: 'handles' as const },
    button: field.optional(field.number('Button', 1, BUTTON), 'its number; leave it empty for any button'),
  },
  addedRuleFields: ['button'],
  outputs: ["the button's number"],
  label: ({ phases, button }) => `${button ? `B${button}` : 'press'} in ${phases.join(', ')}`,
  cause: ({ button }) => (button ? `B${button}` : 'a press'),
  role: 'gate',
  hears: 'press',
  passes: (msg, { button = msg.payload }) => (msg.payload === button ? msg : undefined),
});
