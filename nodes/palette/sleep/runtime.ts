import type { Release } from '../../board/link.js';
import { followStatus, statusOf } from '../../board/status.js';
import { linkOf } from '../../board/stock-adapter.js';
import { pinName } from '../../wiring/pins.js';
import { runtime } from '../shared/register.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const link = linkOf(RED, settings.arduino);
  followStatus(node, link, () => node.status(statusOf(link, 'awake')));

  let forgetSleep: Release | undefined;
  const wake = (): void => {
    if (!forgetSleep) return;
    forgetSleep();
    link.wake();
  };
  node.on('close', wake);

  return (msg, send) => {
    if (msg.reset) wake();
    if (msg.reset || isStale(msg)) return;
    const { buttonPins } = link.claims;
    const unread = settings.wakePins.find((pin) => !buttonPins.includes(pin));
    if (unread)
      throw new Error(`${pinName(unread)} cannot wake the board, since no arduino in node reads it`);

    const onWoken = (): void => {
      forgetSleep?.();
      send(msg);
    };
    forgetSleep?.();
    const leaveVisit = visitOf(msg)?.onEnd(wake);
    forgetSleep = () => {
      forgetSleep = undefined;
      leaveVisit?.();
      link.off('woken', onWoken);
    };
    link.on('woken', onWoken);
    link.sleep(settings.wakePins.length > 0 ? settings.wakePins : buttonPins);
  };
});
