import { levelOf, unwanted } from '../../board/payloads.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => (msg, send) => {
  const level = levelOf(msg.payload);
  if (level === undefined) throw unwanted('msg.payload', '1 or 0', msg.payload);
  const isDown = level === (msg.pullUp ? 0 : 1);
  if (isDown && !msg.initial) send({ ...msg, payload: settings.button });
  node.status({ fill: 'blue', shape: isDown ? 'dot' : 'ring', text: isDown ? 'down' : 'up' });
});
