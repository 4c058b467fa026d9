import { behaviour } from '../../engine/behaviour.js';
import definition, { ITEM } from './definition.js';

const [DONE, FULL] = [0, 1];

export default behaviour(definition, (node, { action, store, most }) => (msg) => {
  if (action === 'empty') {
    node.set(store, []);
  } else {
    const item = node.number('msg.payload', msg.payload, ITEM);
    if (node.list(store).length >= most) return node.send(FULL, msg);
    node.append(store, item, most);
  }
  node.status(`items: ${node.list(store).length}`);
  node.send(DONE, msg);
});
