// The two things that a screen can follow: the flow in Node-RED, and a board that plays by itself.

import type { Watch } from '../../board/watch.js';
import { runningClocks } from '../../engine/clocks.js';
import type { Game } from '../../engine/game.js';
import type { HostedNode } from '../../engine/hosted-node.js';
import { valueOf } from '../../flow/formula.js';
import type { Property, Source } from '../../flow/source.js';
import type { ClockSnapshot } from '../../scores/snapshots.js';

export interface Followed {
  readonly phase: string | undefined;
  readonly roundClock: ClockSnapshot | undefined;
  readonly gameClock: ClockSnapshot | undefined;
  /** Throws for a formula that cannot be worked out. */
  read(source: Source): unknown;
  isHigh(pin: number): boolean;
  close?(): void;
}

export function followFlow(node: HostedNode, game: Game): Followed {
  const clock = (isOfPhase: boolean): ClockSnapshot | undefined => {
    const running = [...node.arcade.keep(runningClocks)];
    const { timer } =
      running.findLast((each) => each.lane === game.lane && each.isOfPhase === isOfPhase) ?? {};
    return timer && { totalMs: timer.totalMs, leftMs: timer.leftMs };
  };
  return {
    get phase() {
      return game.visit?.phase;
    },
    get roundClock() {
      return clock(true);
    },
    get gameClock() {
      return clock(false);
    },
    read: (source) => node.read(source, {}),
    isHigh: (pin) => (game.link?.wanted.pin(pin).value ?? 0) > 0,
  };
}

function clockOf(countdown: Watch['countdown']): ClockSnapshot | undefined {
  return (
    countdown && { totalMs: countdown.totalMs, leftMs: Math.max(0, countdown.endsAtMs - performance.now()) }
  );
}

export class FollowedBoard implements Followed {
  /** It changes only once the variables of the new phase have come. */
  phase: string | undefined;
  /** A puzzle's sketch tells none. */
  private tellsValues = false;
  private countdown: Watch['countdown'];

  constructor(
    private readonly watch: Watch,
    private readonly onChange: () => void,
  ) {
    watch
      .on('line', this.onLine)
      .on('variables', this.onVariables)
      .on('pins', this.onPins)
      .on('restart', this.forget);
  }

  get roundClock(): ClockSnapshot | undefined {
    return clockOf(this.watch.countdown);
  }

  get gameClock(): ClockSnapshot | undefined {
    return clockOf(this.countdown);
  }

  read(source: Source): unknown {
    return valueOf(source, (property) => this.lookUp(property));
  }

  isHigh(pin: number): boolean {
    return (this.watch.levels[pin] ?? 0) > 0;
  }

  close(): void {
    const { watch } = this;
    watch
      .off('line', this.onLine)
      .off('variables', this.onVariables)
      .off('pins', this.onPins)
      .off('restart', this.forget);
  }

  private lookUp({ from, path }: Property): unknown {
    if (from !== 'flow') return undefined;
    const [name = '', ...inner] = path.split('.');
    const within = (holder: unknown, key: string): unknown =>
      (holder as Record<string, unknown> | undefined)?.[key];
    return inner.reduce(within, this.watch.variables.get(name));
  }

  private settle(): void {
    this.phase = this.watch.phase;
    this.onChange();
  }

  private readonly forget = (): void => {
    [this.countdown, this.tellsValues] = [undefined, false];
  };

  private readonly onPins = (): void => {
    if (!this.tellsValues || this.phase === this.watch.phase) this.settle();
  };

  private readonly onVariables = (): void => {
    this.tellsValues = true;
    this.settle();
  };

  private readonly onLine = (line: string): void => {
    const clockMs = Number(/^clock (\d{1,8})$/.exec(line)?.[1]);
    if (clockMs) this.countdown = { totalMs: clockMs, endsAtMs: performance.now() + clockMs };
    else if (line.startsWith('score ')) this.countdown = undefined;
  };
}
