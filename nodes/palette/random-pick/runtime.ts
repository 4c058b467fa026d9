import { pickExcept } from '../../rules/random.js';
import { randomFor } from '../shared/random.js';
import { runtime } from '../shared/register.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const randomOf = randomFor(RED, node);
  const { flow } = node.context();
  return (msg, send) => {
    if (isStale(msg)) return;
    const { random, isNewGame } = randomOf(msg);
    // A game must not depend on the one before, or its seed would not replay it.
    const last = isNewGame ? undefined : flow.get(settings.store);
    const excluded = settings.avoidsRepeat && typeof last === 'number' ? last : undefined;
    const number = pickExcept(random, settings.from, settings.to, excluded);
    flow.set(settings.store, number);
    node.status({ fill: 'blue', shape: 'dot', text: String(number) });
    send({ ...msg, payload: number });
  };
});
