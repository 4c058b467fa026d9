import type { Release } from '../../board/link.js';
import type { Visit } from './visit.js';

/** A message takes one turn of the event loop for each wire, so this is the longest path waited for. */
const WIRES_TO_WAIT_FOR = 40;

export interface CountdownListener {
  /** Called at the start, every `tickMs` and at the end, with the time left. */
  onTick?(leftMs: number): void;
  tickMs?: number;
  onDue(): void;
  /** Called however it ends. */
  onStop?(): void;
}

/**
 * A timer on the monotonic clock that stops when its visit ends. When it runs out, it sends a mark
 * to the board and back, and lets every press made before then pass through the flow first.
 */
export class Countdown {
  private releases: Release[] = [];

  get isRunning(): boolean {
    return this.releases.length > 0;
  }

  start(ms: number, visit: Visit | undefined, listener: CountdownListener): void {
    this.cancel();
    const dueAtMs = performance.now() + ms;
    const releases = this.releases;
    const afterWires = (count: number): void => {
      if (releases !== this.releases) return;
      if (count > 0) {
        setImmediate(afterWires, count - 1);
        return;
      }
      this.cancel();
      listener.onDue();
    };

    const ticker = setInterval(
      () => listener.onTick?.(Math.max(0, dueAtMs - performance.now())),
      listener.tickMs ?? 1000,
    );
    const timer = setTimeout(() => {
      clearInterval(ticker);
      const settle = (): void => afterWires(WIRES_TO_WAIT_FOR);
      if (visit?.link) releases.push(visit.link.flush(settle));
      else settle();
      listener.onTick?.(0);
    }, Math.round(ms));

    releases.push(
      () => clearInterval(ticker),
      () => clearTimeout(timer),
      () => listener.onStop?.(),
    );
    if (visit) releases.push(visit.onEnd(() => this.cancel()));
    listener.onTick?.(ms);
  }

  cancel(): void {
    const { releases } = this;
    this.releases = [];
    for (const release of releases) release();
  }
}
