import { showWhileIn } from '../game/phase-status.js';
import { findGame } from '../game/runtime.js';
import { runtime } from '../shared/register.js';
import type { Visit } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const game = findGame(RED, settings.game);
  const onEntered = ({ id, phase }: Visit, payload: unknown): void => {
    if (phase === settings.phase) node.send({ topic: phase, payload, visit: id });
  };
  game.on('entered', onEntered);
  node.on('close', () => game.off('entered', onEntered));
  showWhileIn(node, game, [settings.phase], 'now');
});
