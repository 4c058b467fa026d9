import { runtime } from '../shared/register.js';
import { readNumber } from '../shared/sources.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, (parts) => {
  const { node, settings } = parts;
  const { flow } = node.context();
  return (msg, send) => {
    if (isStale(msg)) return;
    const earlier = settings.action === 'add' ? Number(flow.get(settings.store) ?? 0) : 0;
    const score = earlier + readNumber(parts, settings.points, msg);
    flow.set(settings.store, score);
    node.status({ fill: 'blue', shape: 'dot', text: String(score) });
    send({ ...msg, payload: score });
  };
});
