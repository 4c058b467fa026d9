import { Countdown } from '../shared/countdown.js';
import { runtime } from '../shared/register.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => {
  const countdown = new Countdown();
  node.on('close', () => countdown.cancel());
  return (msg, send) => {
    if (msg.reset) countdown.cancel();
    if (msg.reset || isStale(msg) || countdown.isRunning) return;
    countdown.start(settings.seconds * 1000, visitOf(msg), {
      onTick: (leftMs) => node.status({ fill: 'blue', shape: 'dot', text: `${Math.round(leftMs / 1000)} s` }),
      onDue: () => send(msg),
      onStop: () => node.status({}),
    });
  };
});
