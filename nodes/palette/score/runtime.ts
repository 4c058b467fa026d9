import { numberIn } from '../../board/payloads.js';
import { runtime } from '../shared/register.js';
import { readNumber } from '../shared/sources.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

const ANY_SCORE = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

export default runtime(definition, (parts) => {
  const { node, settings } = parts;
  const { flow } = node.context();
  return (msg, send) => {
    if (isStale(msg)) return;
    const earlier =
      settings.action === 'add'
        ? numberIn(`flow.${settings.store}`, flow.get(settings.store) ?? 0, ANY_SCORE)
        : 0;
    const score = earlier + readNumber(parts, settings.points, msg);
    flow.set(settings.store, score);
    node.status({ fill: 'blue', shape: 'dot', text: String(score) });
    send({ ...msg, payload: score });
  };
});
