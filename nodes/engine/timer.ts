import type { Link, Release } from '../board/link.js';
import { Schedule } from '../board/schedule.js';
import type { Arcade } from './arcade.js';
import type { Message, Timer, TimerOptions } from './behaviour.js';
import { runningClocks } from './clocks.js';
import type { Lane } from './lane.js';
import type { Visit } from './visit.js';

const STATUS_MS = 1000;

export interface CountdownOptions extends TimerOptions {
  /** That of `board`. */
  link?: Link;
}

interface Owner {
  readonly arcade: Arcade;
  readonly lane: Lane;
  visitOf(msg: Message): Visit | undefined;
  status(text: string): void;
  showDropped(phase: string): void;
}

/** That of the visit's board. With no board, time is the host's. */
export function scheduleOf(visit: Visit | undefined, link = visit?.link): Schedule {
  return link?.schedule ?? new Schedule();
}

/** The one timer of all nodes. It runs on the board's clock, so presses made before its end come first. */
export class Countdown implements Timer {
  totalMs = 0;
  private run?: { schedule: Schedule; dueAtMs: number; releases: Release[] };

  constructor(
    private readonly owner: Owner,
    private readonly onDue: (msg: Message) => void,
    private readonly options: CountdownOptions = {},
  ) {}

  get leftMs(): number {
    const { run, totalMs } = this;
    return run ? Math.max(0, Math.min(totalMs, run.dueAtMs - run.schedule.clock.nowMs)) : 0;
  }

  isRunning(): boolean {
    return this.run !== undefined;
  }

  start(ms: number, msg: Message): void {
    this.stop();
    const { owner } = this;
    const { ticks, timesTouch, link, isQuiet } = this.options;
    const visit = owner.visitOf(msg);
    const schedule = scheduleOf(visit, link);
    const dueAtMs = (timesTouch ? schedule.eventMs : schedule.shownMs) + ms;
    const tick = (leftMs = this.leftMs): void => {
      ticks?.onTick(msg, leftMs / ms);
      if (!isQuiet && ms >= STATUS_MS)
        owner.status(`${Math.min(Math.ceil(leftMs / 1000), ms / 1000)} of ${ms / 1000} s`);
    };
    const ticker = setInterval(() => tick(), ticks?.ms ?? STATUS_MS);
    const finish = (): void => {
      this.stop();
      ticks?.onTick(msg, 0);
      this.onDue(msg);
    };
    const releases = [() => clearInterval(ticker), schedule.alarm(dueAtMs, finish)];
    if (visit) releases.push(visit.onEnd(() => (this.stop(), isQuiet || owner.showDropped(visit.phase))));
    if (ticks) {
      const clock = { timer: this, lane: owner.lane, isOfPhase: visit !== undefined };
      const clocks = owner.arcade.keep(runningClocks).add(clock);
      releases.push(() => clocks.delete(clock));
    }
    this.totalMs = ms;
    this.run = { schedule, dueAtMs, releases };
    tick(ms);
  }

  stop(): void {
    const { run } = this;
    if (!run) return;
    this.run = undefined;
    for (const release of run.releases) release();
    if (!this.options.isQuiet && this.totalMs >= STATUS_MS) this.owner.status('');
    this.options.onStop?.();
  }
}
