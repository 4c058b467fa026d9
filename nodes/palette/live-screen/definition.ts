import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

const ANY = { min: -1e9, max: 1e9 };

export default define({
  type: 'live screen',
  kind: 'scores',
  icon: 'desktop',
  fields: {
    game: field.game,
    number: field.source('Number', 'flow.number', ANY),
    score: field.source('Score', 'flow.score', ANY),
    level: field.source('Level', 'flow.level', ANY),
    ready: field.phases('Get ready in', 'go'),
    asking: field.phases('Question in', 'round'),
    right: field.phases('Right in', 'good, draw'),
    wrong: field.phases('Wrong in', 'lost'),
    final: field.phases('Final in', 'over, name, thanks'),
  },
  input: "the pattern, or the round timer's start",
});
