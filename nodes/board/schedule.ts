import { BoardClock } from './board-clock.js';

/** A touch is a change of an input, and a sight is a drawing that has reached the glass. */
export type Cause = 'touch' | 'sight';

interface Entry {
  atMs: number;
  cause?: Cause;
  happen(): void;
}

/**
 * Hands the flow a board's reports and its own alarms in the order of the board's time. After a
 * stall they are all there at once, and a press then comes before a deadline only if it was made before it.
 */
export class Schedule {
  readonly clock = new BoardClock();
  /** One for each game on the board. It calls back when that game has handled what it was given. */
  readonly followers = new Set<(handled: () => void) => void>();
  /** Reports and alarms wait, in their order, while the game is paused. */
  isHeld = false;
  private readonly reports: Entry[] = [];
  private alarms: Entry[] = [];
  /** The entry that the flow is handling. */
  private current?: Entry;
  private timer?: NodeJS.Timeout;

  /** `askBoard` has the board send a report, and is false if it cannot. */
  constructor(private readonly askBoard: () => boolean = () => false) {}

  /** When that happened which the flow is now handling. */
  get eventMs(): number {
    return this.current?.cause ? this.current.atMs : this.clock.nowMs;
  }

  /** Since when the player has been able to see what the flow is now showing. */
  get shownMs(): number {
    return this.current?.cause === 'sight' ? this.current.atMs : this.clock.nowMs;
  }

  report(entry: Entry): void {
    this.reports.push(entry);
    this.advance();
  }

  /** Calls back once the board has told of all that happened before that time. Returns a way to cancel. */
  alarm(atMs: number, happen: () => void): () => void {
    const alarm: Entry = { atMs, happen };
    this.alarms.splice(this.alarms.findLastIndex((other) => other.atMs <= atMs) + 1, 0, alarm);
    this.setTimer();
    return () => {
      this.alarms = this.alarms.filter((other) => other !== alarm);
      this.setTimer();
    };
  }

  hold(): void {
    this.isHeld = true;
    this.setTimer();
  }

  release(): void {
    this.isHeld = false;
    this.advance();
  }

  /** Also for a board that has gone or fallen asleep with a question unanswered. */
  setTimer(): void {
    clearTimeout(this.timer);
    const [next] = this.alarms;
    if (next && !this.isHeld)
      this.timer = setTimeout(this.onTimer, Math.max(1, Math.round(next.atMs - this.clock.nowMs)));
  }

  private readonly onTimer = (): void => {
    if (!this.askBoard()) this.report({ atMs: this.clock.nowMs, happen: () => undefined });
  };

  private advance(): void {
    for (let report; !this.current && !this.isHeld && (report = this.reports[0]);) {
      const [alarm] = this.alarms;
      const next = alarm && alarm.atMs <= report.atMs ? alarm : report;
      (next === alarm ? this.alarms : this.reports).shift();
      this.handOver(next);
    }
    if (!this.current) this.setTimer();
  }

  private handOver(entry: Entry): void {
    this.current = entry;
    entry.happen();
    let busy = this.followers.size + 1;
    for (const follower of this.followers) {
      follower(() => {
        if (--busy > 0) return;
        this.current = undefined;
        this.advance();
      });
    }
    if (--busy === 0) this.current = undefined;
  }
}
