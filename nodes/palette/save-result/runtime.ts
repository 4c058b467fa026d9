import { findGame } from '../game/runtime.js';
import { runtime } from '../shared/register.js';
import { scorekeeperOf } from '../shared/scorekeeper.js';
import { readNumber } from '../shared/sources.js';
import definition from './definition.js';

export default runtime(definition, (parts) => {
  const { RED, node, settings } = parts;
  const game = findGame(RED, settings.game);
  const keeper = scorekeeperOf(RED);
  const showStatus = (): void => {
    const { problem } = keeper;
    const id = keeper.standings.get(game.key)?.id;
    node.status(
      problem
        ? { fill: 'red', shape: 'ring', text: problem }
        : id
          ? { fill: 'green', shape: 'dot', text: `saved game ${id}` }
          : {},
    );
  };
  keeper.on('change', showStatus);
  node.on('close', () => keeper.off('change', showStatus));

  return async (msg, send) => {
    const { unit, better } = settings;
    const [score, level] = [readNumber(parts, settings.score, msg), readNumber(parts, settings.level, msg)];
    const { seed, rounds } = game.play ?? game.beginPlay();
    game.play = undefined;
    node.context().flow.set(settings.store, {});
    const helped = msg.helped === true;
    const counts = !helped && msg.lost !== true && (better === 'lower' || score > 0);

    const result = await keeper.save({
      game: game.key,
      level,
      score,
      unit,
      better,
      counts,
      helped,
      seed,
      at: Date.now(),
      rounds,
    });
    const saved = { ...msg, payload: score, result: { ...result, game: game.key } };
    node.context().flow.set(settings.store, saved.result);
    send(result.place ? [saved, null] : [null, saved]);
  };
});
