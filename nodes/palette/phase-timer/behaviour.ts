import { behaviour, type Message } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { seconds, upTo }) => {
  const pause = node.timer((msg) => node.send(0, msg));
  /** A fixed time, or a random one. */
  const lengthMs = (msg: Message): number => {
    const ms = Math.round(node.readNumber(seconds, msg) * 1000);
    if (upTo === undefined) return ms;
    return node.random(ms, Math.max(ms, Math.round(node.readNumber(upTo, msg) * 1000)));
  };
  return (msg) => {
    if (msg.reset) pause.stop();
    else if (!pause.isRunning()) pause.start(lengthMs(msg), msg);
    else node.drop('it is already waiting');
  };
});
