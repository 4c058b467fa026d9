import { roundSeconds } from '../../rules/difficulty.js';
import { Countdown } from '../shared/countdown.js';
import { runtime } from '../shared/register.js';
import { readNumber } from '../shared/sources.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

const TICK_MS = 50;

export default runtime(definition, (parts) => {
  const { node, settings } = parts;
  const countdown = new Countdown();
  node.on('close', () => countdown.cancel());

  return (msg, send) => {
    if (msg.reset) countdown.cancel();
    if (msg.reset || isStale(msg)) return;
    const pace = { ...settings, factor: readNumber(parts, settings.factor, msg) };
    const seconds = roundSeconds(pace, readNumber(parts, settings.roundsWon, msg));

    let shown = '';
    send([null, { ...msg, topic: 'started', payload: seconds }, null]);
    countdown.start(seconds * 1000, visitOf(msg), {
      tickMs: TICK_MS,
      onTick: (leftMs) => {
        send([{ ...msg, topic: 'tick', payload: Math.min(1, leftMs / 1000 / seconds) }, null, null]);
        const text = `${Math.ceil(leftMs / 1000)} of ${seconds.toFixed(2)} s`;
        if (text !== shown) node.status({ fill: 'blue', shape: 'dot', text: (shown = text) });
      },
      onDue: () => send([null, null, { ...msg, topic: 'timeout', payload: seconds }]),
      onStop: () => node.status({}),
    });
  };
});
