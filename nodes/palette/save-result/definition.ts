import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

const SCORES = { min: -1e9, max: 1e9 };

export default define({
  type: 'save result',
  kind: 'scores',
  icon: 'database',
  fields: {
    game: field.game,
    score: field.source('Score', 'flow.score', SCORES),
    score2: field.optional(
      field.source('Player 2', '', SCORES),
      "player 2's score, such as flow.score2; blank for one player",
    ),
    winnerOnly: field.checkbox('Winner only', false, 'of two players, only the winner is ranked'),
    level: field.source('Level', 'flow.level', { min: 0, max: 1000, isWhole: true }),
    unit: field.word('Unit', 'points'),
    better: field.choice('Better is', { higher: 'higher', lower: 'lower' }),
    store: field.flowVariable('Keep in', 'flow.result'),
  },
  check: {
    field: 'winnerOnly',
    problem: ({ winnerOnly, score2 }) => (winnerOnly && !score2 ? 'needs a score under Player 2' : undefined),
  },
  ruleFields: ['score', 'level', 'unit', 'better'],
  addedRuleFields: ['score2', 'winnerOnly'],
  input: 'the game is over',
  outputs: ["saved, and on today's leaderboard", 'any other game'],
  role: 'saves',
  neverWaits: true,
});
