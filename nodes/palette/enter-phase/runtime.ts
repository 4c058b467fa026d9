import { findGame } from '../game/runtime.js';
import { runtime } from '../shared/register.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const game = findGame(RED, settings.game);
  return (msg) => {
    if (isStale(msg)) return;
    game.enter(settings.phase, msg.payload);
    node.status({ fill: 'green', shape: 'dot', text: 'came this way' });
    game.visit?.onEnd(() => node.status({}));
  };
});
