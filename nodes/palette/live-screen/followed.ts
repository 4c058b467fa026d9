// The two things that a screen can follow: the flow in Node-RED, and a board that plays by itself.

import type { Watch } from '../../board/watch.js';
import { runningClocks } from '../../engine/clocks.js';
import type { Game } from '../../engine/game.js';
import type { HostedNode } from '../../engine/hosted-node.js';
import { attempt } from '../../flow/attempt.js';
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

/** As in watch.h. */
const VALUE = /^flow\.(\w+)=(.*)$/s;
const END_OF_VALUES = 'flow.';
const MOST_VALUES = 16;

function clockOf(countdown: Watch['countdown']): ClockSnapshot | undefined {
  return (
    countdown && { totalMs: countdown.totalMs, leftMs: Math.max(0, countdown.endsAtMs - performance.now()) }
  );
}

export class FollowedBoard implements Followed {
  /** It changes only once the variables of the new phase have come. */
  phase: string | undefined;
  private values = new Map<string, unknown>();
  private coming?: { phase?: string; values: Map<string, unknown> };
  /** A sketch with just a few numbers tells them in one line, and a puzzle's tells none. */
  private tells: 'nothing' | 'numbers' | 'values' = 'nothing';
  private countdown: Watch['countdown'];

  constructor(
    private readonly watch: Watch,
    private readonly onChange: () => void,
  ) {
    watch
      .on('line', this.onLine)
      .on('variables', this.onNumbers)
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
      .off('variables', this.onNumbers)
      .off('pins', this.onPins)
      .off('restart', this.forget);
  }

  private lookUp({ from, path }: Property): unknown {
    if (from !== 'flow') return undefined;
    const [name = '', ...inner] = path.split('.');
    const within = (holder: unknown, key: string): unknown =>
      (holder as Record<string, unknown> | undefined)?.[key];
    return inner.reduce(within, this.values.get(name)) ?? this.watch.variables.get(path);
  }

  private settle(): void {
    this.phase = this.watch.phase;
    this.onChange();
  }

  private readonly forget = (): void => {
    [this.values, this.coming, this.countdown, this.tells] = [
      new Map<string, unknown>(),
      undefined,
      undefined,
      'nothing',
    ];
  };

  private readonly onPins = (): void => {
    if (this.tells === 'nothing' || this.phase === this.watch.phase) this.settle();
  };

  private readonly onNumbers = (): void => {
    if (this.tells === 'values') return;
    this.tells = 'numbers';
    this.settle();
  };

  private readonly onLine = (line: string): void => {
    const [, name, text = ''] = VALUE.exec(line) ?? [];
    const clockMs = Number(/^clock (\d{1,8})$/.exec(line)?.[1]);
    if (clockMs) this.countdown = { totalMs: clockMs, endsAtMs: performance.now() + clockMs };
    else if (line.startsWith('score ')) this.countdown = undefined;
    else if (name) this.take(name, text);
    else if (line === END_OF_VALUES) this.endValues();
  };

  private take(name: string, text: string): void {
    const { values } = (this.coming ??= { phase: this.watch.phase, values: new Map() });
    const value: unknown = text.startsWith('"')
      ? text.slice(1, -1)
      : attempt((): unknown => JSON.parse(text));
    if (values.size < MOST_VALUES) values.set(name, value);
  }

  private endValues(): void {
    const { phase, values } = this.coming ?? { phase: this.watch.phase, values: new Map<string, unknown>() };
    [this.coming, this.tells] = [undefined, 'values'];
    if (phase !== this.watch.phase) return;
    this.values = values;
    this.settle();
  }
}
