import type { Link, Release } from '../../board/link.js';
import { afterWires } from '../../board/wires.js';
import type { Visit } from './visit.js';

export interface CountdownListener {
  /** Called at the start, every `tickMs` and at the end, with the time left. */
  onTick?(leftMs: number): void;
  tickMs?: number;
  /** The board to ask, where there is no visit to tell. */
  link?: Link;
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
    const finish = (): void => {
      this.cancel();
      listener.onDue();
    };

    const ticker = setInterval(
      () => listener.onTick?.(Math.max(0, dueAtMs - performance.now())),
      listener.tickMs ?? 1000,
    );
    const timer = setTimeout(() => {
      clearInterval(ticker);
      const settle = (): void => afterWires(finish, () => releases === this.releases);
      const link = listener.link ?? visit?.game.link;
      if (link) releases.push(link.flush(settle));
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
