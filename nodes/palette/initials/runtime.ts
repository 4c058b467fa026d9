import { numberIn } from '../../board/payloads.js';
import { NO_INITIALS, showInitials, typeInitial, type InitialsKey } from '../../rules/initials.js';
import { Countdown } from '../shared/countdown.js';
import { runtime } from '../shared/register.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

const KEYS: InitialsKey[] = ['previous', 'next', 'erase', 'take'];

export default runtime(definition, ({ node, settings: { length, idleSeconds } }) => {
  const idle = new Countdown();
  let entry = NO_INITIALS;
  node.on('close', () => idle.cancel());

  return (msg, send) => {
    if (isStale(msg)) return;
    const finish = (): void => {
      idle.cancel();
      const name = entry.taken.trim();
      send(name ? [null, { ...msg, payload: name }, null] : [null, null, msg]);
    };

    if (idle.isRunning) {
      const key = KEYS[numberIn('msg.payload', msg.payload, { min: 1, max: 18, isWhole: true }) - 1];
      if (key === 'erase' && entry.taken === '') return finish();
      if (key) entry = typeInitial(entry, key);
      if (entry.taken.length === length) return finish();
    } else {
      entry = NO_INITIALS;
    }
    idle.start(idleSeconds * 1000, visitOf(msg), { onDue: finish, onStop: () => node.status({}) });
    const shown = showInitials(entry, length);
    node.status({ fill: 'blue', shape: 'dot', text: shown });
    send([{ ...msg, payload: shown }, null, null]);
  };
});
