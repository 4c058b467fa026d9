import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { seconds, upTo }) => {
  const pause = node.timer((msg) => node.send(0, msg));
  return (msg) => {
    if (msg.reset) {
      pause.stop();
    } else if (!pause.isRunning()) {
      const ms = Math.round(node.readNumber(seconds, msg) * 1000);
      if (upTo === undefined) pause.start(ms, msg);
      else pause.start(node.random(ms, Math.max(ms, Math.round(node.readNumber(upTo, msg) * 1000))), msg);
    } else {
      node.drop('it is already waiting');
    }
  };
});
