import { nextGuess } from '../../rules/mastermind/solver.js';
import { runtime } from '../shared/register.js';
import { inSlices } from '../shared/steps.js';
import { turnsIn } from '../shared/turns.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => async (msg, send) => {
  node.status({ fill: 'blue', shape: 'ring', text: 'thinking' });
  const guess = await inSlices(nextGuess(settings.strategy, turnsIn(node, settings.turns)));
  node.status({ fill: 'blue', shape: 'dot', text: guess ?? 'nothing fits' });
  if (isStale(msg)) return;
  node.context().flow.set(settings.guess, guess);
  send(guess ? [{ ...msg, payload: guess }, null] : [null, msg]);
});
