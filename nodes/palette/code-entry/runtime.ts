import { wordOf } from '../../board/payloads.js';
import { runtime } from '../shared/register.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings: { length, enterKey, eraseKey } }) => {
  let typed = '';
  let visit: unknown;
  return (msg, send) => {
    if (isStale(msg)) return;
    if (msg.visit !== visit) typed = '';
    visit = msg.visit;

    const key = msg.topic === 'press' ? wordOf(msg.payload) : undefined;
    if (key === eraseKey && typed === '') return send([null, null, msg]);
    if (key === enterKey && typed.length === length) {
      send([null, { ...msg, topic: 'entered', payload: typed }, null]);
      typed = '';
      return;
    }
    if (key === eraseKey) typed = typed.slice(0, -1);
    else if (key && /^\d$/.test(key)) typed = (typed + key).slice(0, length);
    const shown = typed.padEnd(length, '_');
    node.status({ fill: 'blue', shape: 'dot', text: shown });
    send([{ ...msg, payload: shown, digits: [...shown] }, null, null]);
  };
});
