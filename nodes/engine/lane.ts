import type { Node, NodeMessage } from 'node-red';

/** A chain of messages this long with no wait in it is taken for a loop. */
const LONGEST_CHAIN = 10_000;
/** After this many messages, the other games get a turn. */
const MESSAGES_PER_TURN = 200;

export interface Delivery {
  from: Node;
  to: Node;
  msg: NodeMessage;
}

/** A node at work, and what led to it since the last wait. */
interface Step {
  node?: Node;
  cause?: Step;
  length: number;
}

export interface LaneRules {
  /** False for a message that is to be dropped. */
  admits(delivery: Delivery): boolean;
  /** True for a message that has to wait, and is given to the lane again later. */
  keeps(lane: Lane, delivery: Delivery): boolean;
  /** Whether a node that has just had a message may yet answer it, in this turn of the event loop. */
  mayAnswerLate(node: Node, hasSent: boolean): boolean;
  /** An event has begun with this message. */
  onEvent(lane: Lane, first: Delivery): void;
  onLoop(lane: Lane, loop: Node[]): void;
}

const NO_CAUSE: Step = { length: 0 };

/** The nodes of one time round, in their order. */
function loopBefore(last: Step): Node[] {
  const trail: Node[] = [];
  for (let step: Step | undefined = last; step; step = step.cause) {
    if (step.node && trail.includes(step.node)) return trail.slice(trail.indexOf(step.node)).reverse();
    if (step.node) trail.push(step.node);
  }
  return trail.slice(0, 1);
}

/** Runs the events of one game, one after another, each to its end: depth first, and wires in their order. */
export class Lane {
  private state: 'idle' | 'working' | 'paused' = 'idle';
  private events: { start(): void; cause: Step; arrivals?: Delivery[] }[] = [];
  /** The running event's messages that are still to be delivered, the next one last. */
  private stack: { delivery: Delivery; cause: Step }[] = [];
  private step = NO_CAUSE;
  /** What the node at work has sent. */
  private sent: Delivery[] = [];
  private readonly endings = new Map<object, { start(): void; cause: Step }>();
  private idleCallbacks: (() => void)[] = [];

  constructor(private readonly rules: LaneRules) {}

  /** Does it as a part of the running event, or else as an event of its own. */
  run(action: () => void): void {
    if (this.state === 'working') return action();
    this.events.push({ start: action, cause: NO_CAUSE });
    this.advance();
  }

  /**
   * For a node that sends later, but with no real wait: the event that it then runs carries this chain on.
   * A loop through it is stopped after `mostTimes` round.
   */
  detour(mostTimes = Infinity): (action: () => void) => void {
    const cause = { ...this.step, length: this.step.length + LONGEST_CHAIN / mostTimes };
    return (start) => {
      this.events.push({ start, cause });
      this.advance();
    };
  }

  /** Keeps the event from going on until the node at work has finished. */
  await(work: Promise<unknown>): void {
    this.state = 'paused';
    void work.finally(() => {
      this.state = 'idle';
      this.advance();
    });
  }

  /** Runs the action as the next event. Of several with the same owner, only the first counts; the others get false. */
  afterEvent(owner: object, start: () => void): boolean {
    const isFirst = !this.endings.has(owner);
    this.run(() => this.endings.has(owner) || this.endings.set(owner, { start, cause: this.step }));
    return isFirst;
  }

  whenIdle(callback: () => void): void {
    this.idleCallbacks.push(callback);
    this.advance();
  }

  isAtWork(node: Node): boolean {
    return this.state === 'working' || (this.state === 'paused' && this.step.node === node);
  }

  deliver(delivery: Delivery): void {
    if (this.rules.keeps(this, delivery)) return;
    if (this.isAtWork(delivery.from)) return void this.sent.push(delivery);
    // One sending comes as a delivery for each wire, and is one event.
    const { arrivals } = this.events.at(-1) ?? {};
    const [first] = arrivals ?? [];
    if (first?.from === delivery.from && first.msg._msgid === delivery.msg._msgid)
      return void arrivals?.push(delivery);
    const together = [delivery];
    this.events.push({ start: () => (this.sent = together), cause: NO_CAUSE, arrivals: together });
    setImmediate(() => this.advance());
  }

  private advance(): void {
    if (this.state !== 'idle') return;
    this.state = 'working';
    try {
      for (let count = 1; this.state === 'working' && this.takeStep(); count++)
        if (count === MESSAGES_PER_TURN && this.state === 'working') this.await(new Promise(setImmediate));
    } finally {
      if (this.state === 'working') this.state = 'idle';
    }
    while (this.state === 'idle' && this.idleCallbacks.length > 0) this.idleCallbacks.shift()?.();
  }

  /** False when there is nothing left to do. */
  private takeStep(): boolean {
    for (let delivery; (delivery = this.sent.pop());) this.stack.push({ delivery, cause: this.step });
    const next = this.stack.pop();
    if (next) {
      this.handOver(next.delivery, next.cause);
      return true;
    }
    const [[owner, ending] = []] = this.endings;
    if (owner) this.endings.delete(owner);
    const event = ending ?? this.events.shift();
    this.step = event?.cause ?? NO_CAUSE;
    event?.start();
    if (!ending && this.sent[0]) this.rules.onEvent(this, this.sent[0]);
    return event !== undefined;
  }

  private handOver(delivery: Delivery, cause: Step): void {
    const { to, msg } = delivery;
    if (!this.rules.admits(delivery)) return;
    this.step = { node: to, cause, length: cause.length + 1 };
    if (this.step.length > LONGEST_CHAIN) return this.breakLoop();
    to.receive(msg);
    if (this.state === 'working' && this.rules.mayAnswerLate(to, this.sent.length > 0))
      this.await(new Promise(setImmediate));
  }

  private breakLoop(): void {
    const loop = loopBefore(this.step);
    this.stack = [];
    this.endings.clear();
    this.step = NO_CAUSE;
    this.rules.onLoop(this, loop);
  }
}
