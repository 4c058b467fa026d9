import type { Node } from 'node-red';
import type { KeysListener } from '../../board/keys.js';
import type { Link } from '../../board/link.js';
import { followStatus, statusOf } from '../../board/status.js';

/** `onKeys` takes the keys now down, and sends a release or a press for each change. */
export function keySender(
  node: Node,
  link: Link,
  countsWaking: boolean,
  payloadOf: (code: number) => string | number,
): { onKeys: KeysListener; followStatus: () => void } {
  /** Whether each key that is down was sent as a press, and so is owed a release. */
  const down = new Map<number, boolean>();
  const showStatus = (): void =>
    node.status(statusOf(link, [...down.keys()].map(payloadOf).join(' ') || 'no key'));

  const onKeys: KeysListener = (codes, occasion) => {
    for (const [code, wasSent] of down) {
      if (codes.includes(code)) continue;
      down.delete(code);
      if (wasSent) node.send([null, { topic: 'release', payload: payloadOf(code), code }]);
    }
    const counts = occasion === 'live' || (occasion === 'waking' && countsWaking);
    for (const code of codes.filter((each) => !down.has(each))) {
      down.set(code, counts);
      if (counts) node.send([{ topic: 'press', payload: payloadOf(code), code }, null]);
    }
    showStatus();
  };
  return { onKeys, followStatus: () => followStatus(node, link, showStatus) };
}
