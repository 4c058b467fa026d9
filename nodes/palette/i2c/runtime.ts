import type { Transfer } from '../../board/bus.js';
import type { Message } from '../../engine/behaviour.js';
import { runtime } from '../../engine/register.js';
import { hexOf, wholeNumberIn } from '../../flow/hex.js';
import { blame } from '../../flow/payloads.js';
import { nameOfSource } from '../../flow/source.js';
import { bytesIn, bytesOfNumber, MOST_BYTES, payloadOf } from './bytes.js';
import definition, { BUS_CLAIMS, registerLengthOf, registersOf } from './definition.js';

export default runtime(definition, (node, settings) => {
  const { address, register, length } = settings;
  const isRead = settings.action === 'read';
  const link = node.link(settings.arduino);
  node.onClose(link.pins.claimBus(BUS_CLAIMS));
  let news = 'connected';
  const showStatus = node.showLink(link, () => news);

  const waiting = new Set<Transfer>();
  node.onClose(() => {
    link.bus.withdraw(waiting);
    waiting.clear();
  });

  const pointerIn = (msg: Message): number[] => {
    if (!register) return [];
    const number = wholeNumberIn(nameOfSource(register), node.read(register, msg), registersOf(settings));
    return bytesOfNumber(number, { length: registerLengthOf(settings), order: 'high' });
  };

  const end = (msg: Message, result: number[] | Error): void => {
    if (result instanceof Error) {
      if (link.state === 'ready') node.show({ fill: 'red', shape: 'ring', text: result.message });
      return node.lane.run(() => node.red.error(blame(node.place, result), msg));
    }
    const payload = isRead ? payloadOf(result, settings) : undefined;
    news = Array.isArray(payload)
      ? payload.slice(0, 4).map(hexOf).join(' ') + (length > 4 ? ' …' : '')
      : String(payload ?? 'written');
    showStatus();
    node.send(0, isRead ? { ...msg, payload } : msg);
  };

  return (msg) => {
    const pointer = pointerIn(msg);
    const transfer: Transfer = {
      address,
      bytes: isRead ? pointer : [...pointer, ...bytesIn(msg.payload, settings, MOST_BYTES - pointer.length)],
      readCount: isRead ? length : 0,
      end: (result) => waiting.delete(transfer) && end(msg, result),
    };
    link.bus.add(transfer);
    waiting.add(transfer);
  };
});
