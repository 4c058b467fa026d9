import { numberIn } from '../../board/payloads.js';
import { bitsOf, pressBit } from '../../rules/bits.js';
import { runtime } from '../shared/register.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings: { width, mode } }) => {
  let pattern = 0;
  let visit: unknown;
  return ({ reset, ...msg }, send) => {
    if (isStale(msg)) return;
    if (reset || msg.visit !== visit) pattern = 0;
    visit = msg.visit;
    if (!reset) {
      const place = numberIn('msg.payload', msg.payload, { min: 1, max: width, isWhole: true });
      pattern = pressBit(pattern, place, width, mode === 'toggle');
    }
    send({ ...msg, topic: 'pattern', payload: pattern });
    node.status({ fill: 'blue', shape: 'dot', text: `${bitsOf(pattern, width).join('')} = ${pattern}` });
  };
});
