import { numberIn } from '../../board/payloads.js';
import { bitsOf } from '../../rules/bits.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings: { outputs: width } }) => (msg, send) => {
  const bits = bitsOf(
    numberIn('msg.payload', msg.payload, { min: 0, max: 2 ** width - 1, isWhole: true }),
    width,
  );
  send(bits.map((bit) => ({ ...msg, payload: bit })));
  node.status({ fill: 'blue', shape: 'dot', text: bits.join('') });
});
