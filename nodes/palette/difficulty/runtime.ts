import { numberIn } from '../../board/payloads.js';
import { levelOf, POT_COUNTS } from '../../rules/difficulty.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => {
  const factors = [settings.factor1, settings.factor2, settings.factor3, settings.factor4];
  const { flow } = node.context();
  // The pot speaks only when it moves, so after a deploy of this node alone its level is here.
  let level = (flow.get(settings.store) as { level?: number } | undefined)?.level ?? 1;

  const keep = (): void => {
    flow.set(settings.store, { level, F: factors[level - 1] });
    node.status({ fill: 'blue', shape: 'dot', text: `level ${level}, F = ${factors[level - 1]}` });
  };
  keep();

  return (msg, send) => {
    const reading = numberIn('msg.payload', msg.payload, { min: 0, max: POT_COUNTS - 1 });
    const earlier = level;
    level = levelOf(reading, factors.length, msg.initial ? undefined : earlier);
    if (level === earlier && !msg.initial) return;
    keep();
    send({ ...msg, payload: level, F: factors[level - 1] });
  };
});
