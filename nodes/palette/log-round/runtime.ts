import { numberIn } from '../../board/payloads.js';
import { findGame } from '../game/runtime.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

const MAX_ROUNDS = 100_000;

export default runtime(definition, ({ RED, node, settings }) => {
  const game = findGame(RED, settings.game);
  // The verdict also ends its phase, so a stale message is logged like any other.
  return (msg) => {
    const round = (msg.round ?? {}) as Record<string, unknown>;
    const read = (key: string): number =>
      numberIn(`msg.round.${key}`, round[key], { min: 0, max: 1e9, isWhole: true });
    const logged = {
      number: read('number'),
      allowedMs: read('allowedMs'),
      takenMs: read('takenMs'),
      answer: read('answer'),
      won: round.won === true,
    };
    const { rounds } = game.play ?? game.beginPlay();
    if (rounds.length === MAX_ROUNDS) throw new Error(`a game keeps ${MAX_ROUNDS} rounds at most`);
    node.status({ fill: 'blue', shape: 'dot', text: `round ${rounds.push(logged)}` });
  };
});
