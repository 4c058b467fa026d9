import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';

export default define({
  type: 'player name',
  kind: 'scores',
  icon: 'user',
  fields: {
    game: field.game,
    player: {
      ...field.source('Player', '1', { min: 1, max: 2, isWhole: true }),
      hint: '1, 2, or a variable such as flow.result.winner',
    },
  },
  check: {
    field: 'player',
    problem: ({ player }) => (player.from === 'msg' ? 'must be 1, 2 or a flow variable' : undefined),
  },
  input: 'a name for the last game',
  outputs: ['the last game was named, here or on a page'],
});
