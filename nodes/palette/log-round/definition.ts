import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

const COUNT = { min: 0, max: 1e9, isWhole: true };

const fields = {
  game: field.game,
  question: field.source('Question', 'msg.round.number', COUNT),
  answer: field.source('Answer', 'msg.round.answer', COUNT),
  takenMs: field.source('Taken, ms', 'msg.round.takenMs', COUNT),
  allowedMs: field.source('Allowed, ms', 'msg.round.allowedMs', COUNT),
  verdict: field.choice('The round', {
    told: 'is won if msg.round.won is true',
    won: 'is won',
    lost: 'is lost',
  }),
};

export default define({
  type: 'log round',
  kind: 'scores',
  icon: 'pencil',
  fields,
  input: 'the end of a round',
  label: ({ verdict }) => (verdict === 'told' ? 'log round' : `log round ${verdict}`),
});
