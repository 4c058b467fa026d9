import type { Release } from '../../board/link.js';
import { runtime } from '../../engine/register.js';
import { pinName } from '../../flow/pins.js';
import definition from './definition.js';

export default runtime(definition, (node, { arduino, wakePins }) => {
  const link = node.link(arduino);
  node.showLink(link, () => 'awake');

  let forgetSleep: Release | undefined;
  const wake = (): void => {
    if (!forgetSleep) return;
    forgetSleep();
    link.wake();
  };
  node.onClose(wake);

  return (msg) => {
    if (msg.reset) return wake();
    const { buttonPins } = link.pins.claims;
    const unread = wakePins.find((pin) => !buttonPins.includes(pin));
    if (unread)
      throw new Error(`${pinName(unread)} cannot wake the board, since no arduino in node reads it`);

    const onWoken = (): void => {
      forgetSleep?.();
      node.send(0, msg);
    };
    forgetSleep?.();
    const leaveVisit = node.visitOf(msg)?.onEnd(wake);
    forgetSleep = () => {
      forgetSleep = undefined;
      leaveVisit?.();
      link.off('woken', onWoken);
    };
    link.on('woken', onWoken);
    link.sleep(wakePins.length > 0 ? wakePins : buttonPins);
  };
});
