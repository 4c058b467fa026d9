import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

const [SO_FAR, WHOLE, WRONG] = [0, 1, 2];

export default behaviour(definition, (node, { answer, target }) => {
  /** Whether the target begins with the answer. */
  const isRight = (): boolean => {
    if (node.list(answer).length > node.list(target).length) return false;
    for (let place = 0; place < node.list(answer).length; place++)
      if (node.list(answer)[place] !== node.list(target)[place]) return false;
    return true;
  };
  return (msg) => {
    node.status(`${node.list(answer).length} of ${node.list(target).length}`);
    if (!isRight()) node.send(WRONG, msg);
    else if (node.list(answer).length < node.list(target).length) node.send(SO_FAR, msg);
    else node.send(WHOLE, msg);
  };
});
