import { acts, memberOf, nameOf, type Expr } from './c/tree.js';
import type { ChipNode } from './chip-node.js';
import { codeOf, truth } from './values/numbers.js';
import type { Msg } from './values/value.js';
import { Waiting } from './waiting.js';

/** DELAYS_MOST in delays.h. */
const MOST_DELAYED = 8;

/** Keeps several messages, each for its time, and sends them from the node's first output. */
export class DelayQueue {
  private readonly waiting: Waiting;

  constructor(private readonly node: ChipNode) {
    this.waiting = new Waiting(node, 'queue', {
      queue: (delays) => ({
        count: MOST_DELAYED,
        added: memberOf(nameOf(delays), 'added', 'uint8_t'),
        due: memberOf(nameOf(delays), 'due', 'uint8_t'),
      }),
    });
    this.waiting.on('delays_are_due', (msg) => node.send(0, msg));
  }

  add(msg: Msg, ms: Expr): void {
    const outlastsPhase = codeOf(msg.get('visit') === undefined);
    this.node.out.if(truth(acts('delays_add', 'bool', this.waiting.wait, ms, outlastsPhase)), () =>
      this.waiting.park(msg),
    );
  }

  clear(): void {
    this.node.do('delays_clear', this.waiting.wait);
  }
}
