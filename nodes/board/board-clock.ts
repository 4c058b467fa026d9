import { STAMP_PERIOD_MS } from './reports.js';

/** A report from further ahead than this is from a clock that has been set anew. */
const LONGEST_LEAP_MS = 500;

/**
 * The board's time in ms, as the host knows it. It never starts again: while the board is asleep or
 * away it runs on with the host's clock, and the board's stamps are then counted on from there.
 */
export class BoardClock {
  private aheadOfHostMs = 0;
  private last?: { stamp: number; atMs: number };
  private stoppedAtHostMs?: number;

  get nowMs(): number {
    return (this.stoppedAtHostMs ?? performance.now()) + this.aheadOfHostMs;
  }

  get isStopped(): boolean {
    return this.stoppedAtHostMs !== undefined;
  }

  /** For an emulated board that is paused. The time until it goes on does not count. */
  setStopped(isStopped: boolean): void {
    if (isStopped === this.isStopped) return;
    if (this.stoppedAtHostMs !== undefined) this.aheadOfHostMs -= performance.now() - this.stoppedAtHostMs;
    this.stoppedAtHostMs = isStopped ? performance.now() : undefined;
  }

  /** When a report with this stamp was made. Call it as each arrives, however late that is. */
  timeOf(stamp: number): number {
    const { last, nowMs } = this;
    const countedMs = last && last.atMs + ((stamp - last.stamp + STAMP_PERIOD_MS) % STAMP_PERIOD_MS);
    const atMs = countedMs !== undefined && countedMs < nowMs + LONGEST_LEAP_MS ? countedMs : nowMs;
    this.aheadOfHostMs += Math.max(0, atMs - nowMs);
    this.last = { stamp, atMs };
    return atMs;
  }

  /** The board's clock can be slower than the host's, which the answer to a question shows. */
  noteAnswer(atMs: number, askedAtHostMs: number): void {
    this.aheadOfHostMs = Math.min(this.aheadOfHostMs, atMs - askedAtHostMs);
  }

  /** The board's own clock has stopped or started again. */
  loseTrack(): void {
    this.last = undefined;
  }
}
