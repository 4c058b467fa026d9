import { payloads, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { levelIn } from '../../flow/payloads.js';

export const BUTTON = { min: 1, max: 18, isWhole: true };

export default define({
  type: 'button press',
  kind: 'board',
  icon: 'hand-o-down',
  fields: { button: field.number('Button', 1, BUTTON, 'counted from the left') },
  input: '1 or 0 from an arduino in node',
  outputs: ["the button's number, once a press"],
  label: ({ button }) => `press ${button}`,
  tells: 'press',
  takes: ({ payload }) => levelIn('msg.payload', payload),
  sends: ({ button }) => payloads(button),
  marks: {
    parts: 'before',
    mark: (part, { button }) => (part.kind === 'button' ? { ...part, number: button } : part),
  },
});
