import { behaviour, type Message } from '../../engine/behaviour.js';
import definition from './definition.js';

const [SECOND, TIME_UP] = [0, 1];
const TICK_MS = 50;

export default behaviour(definition, (node, { seconds, store }) => {
  let totalMs = 0;
  /** The seconds that were last sent. */
  let told = -1;
  const onTick = (msg: Message, share: number): void => {
    const left = Math.floor((Math.round(share * totalMs) + 999) / 1000);
    if (left === told) return;
    told = left;
    node.set(store, left);
    node.send(SECOND, { ...msg, payload: left });
  };
  const clock = node.timer((msg) => node.send(TIME_UP, msg), { ticks: { ms: TICK_MS, onTick } });
  node.whenPlayEnds(() => clock.stop());

  return (msg) => {
    if (msg.reset) return clock.stop();
    totalMs = Math.round(node.readNumber(seconds, msg) * 1000);
    told = -1;
    node.set(store, Math.floor((totalMs + 999) / 1000));
    clock.start(totalMs, { ...msg, visit: undefined });
  };
});
