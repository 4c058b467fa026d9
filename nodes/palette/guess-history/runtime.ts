import { Countdown } from '../shared/countdown.js';
import { runtime } from '../shared/register.js';
import { turnsIn } from '../shared/turns.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => {
  const showing = new Countdown();
  let turn = 0;
  node.on('close', () => showing.cancel());

  return (msg, send) => {
    if (isStale(msg)) return;
    const turns = turnsIn(node, settings.turns);
    turn = showing.isRunning ? turn - 1 : turns.length;
    const goBack = (): void => send([null, { ...msg, topic: 'back' }]);
    const shown = turns[turn - 1];
    showing.cancel();
    if (!shown) return goBack();
    showing.start(settings.seconds * 1000, visitOf(msg), { onDue: goBack, onStop: () => node.status({}) });
    node.status({ fill: 'blue', shape: 'dot', text: `turn ${turn}` });
    send([{ ...msg, payload: { turn, of: turns.length, guess: shown.guess, ...shown.answer } }, null]);
  };
});
