import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { seconds, upTo }) => {
  const pause = node.timer((msg) => node.send(0, msg));
  return (msg) => {
    if (msg.reset) return pause.stop();
    if (pause.isRunning()) return node.drop('it is already waiting');
    const ms = Math.round(node.readNumber(seconds, msg) * 1000);
    if (upTo === undefined) return pause.start(ms, msg);
    const longestMs = Math.round(node.readNumber(upTo, msg) * 1000);
    pause.start(node.random(ms, Math.max(ms, longestMs)), msg);
  };
});
