import { showWhileIn } from '../game/phase-status.js';
import { findGame } from '../game/runtime.js';
import { runtime } from '../shared/register.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const game = findGame(RED, settings.game);
  showWhileIn(node, game, settings.phases, 'open');
  return (msg, send) => {
    const { visit } = game;
    if (visit && settings.phases.includes(visit.phase) && !isStale(msg)) send({ ...msg, visit: visit.id });
  };
});
