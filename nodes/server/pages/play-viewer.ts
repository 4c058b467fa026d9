import type { Node } from 'node-red';
import type { Arcade } from '../../engine/arcade.js';
import type { Board } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { Pause } from '../../engine/pause.js';
import { attempt } from '../../flow/attempt.js';
import { brief, cut } from '../../flow/brief.js';
import type { Flow } from '../../flow/flow.js';
import {
  MOST_HAPPENINGS,
  type Happening,
  type ListedHappening,
  type PlayCommand,
  type PlayReport,
  type TabOutline,
  type TabState,
} from '../../flow/play-report.js';
import { onTab, outlineOf } from './play-outline.js';

const MOST_VARIABLES = 100;

/** One open Play sidebar: what it has not been told yet of its tab, and the pause that it holds. */
export class PlayViewer {
  private read?: { flow: Flow; outline: TabOutline; gameId?: string };
  private told: { outline?: TabOutline; state?: string } = {};
  private untold: (Happening & { atMs: number })[] = [];
  private leftOut = 0;
  private readonly startMs: number;
  private readonly stopListening: () => void;

  constructor(
    private readonly arcade: Arcade,
    private readonly tab: string,
  ) {
    this.startMs = this.nowMs;
    this.stopListening = arcade.engine.trace.listen((lane, happening) => {
      if (lane !== this.game?.lane) return;
      if (this.untold.push({ ...happening, atMs: this.nowMs - this.startMs }) < MOST_HAPPENINGS) return;
      this.untold.shift();
      this.leftOut++;
    });
  }

  /** Undefined if nothing is new. */
  report(): PlayReport | undefined {
    const [{ outline }, state, earlier] = [this.deployed, this.state, this.told];
    this.told = { outline, state: JSON.stringify(state) };
    const happenings = this.untold.splice(0).map((happening) => this.listed(happening));
    const atMs = happenings[0]?.atMs ?? 0;
    if (this.leftOut > 0)
      happenings.unshift({ kind: 'notice', atMs, text: `${this.leftOut} more came too fast to list` });
    this.leftOut = 0;
    const report = {
      outline: outline === earlier.outline ? undefined : outline,
      state: this.told.state === earlier.state ? undefined : state,
      happenings,
    };
    return report.outline || report.state || happenings.length > 0 ? report : undefined;
  }

  /** Returns the reason, if it cannot be done. */
  obey(command: PlayCommand): string | undefined {
    const { board, pause, whyNoPause } = this;
    if (command === 'resume') return void pause?.end();
    if (!board || whyNoPause) return whyNoPause;
    const held = pause ?? new Pause(this.arcade.engine, board, this);
    held.owner = this;
    return void (command === 'step' ? held.step() : held.halt());
  }

  close(): void {
    this.stopListening();
    for (const pause of this.arcade.engine.pauses.values())
      if (pause.owner === this) pause.end('the leaving of the editor that had paused it');
  }

  private get deployed(): NonNullable<PlayViewer['read']> {
    const { flow } = this.arcade;
    return this.read?.flow === flow ? this.read : (this.read = { flow, ...outlineOf(flow, this.tab) });
  }

  private get game(): Game | undefined {
    const { gameId } = this.deployed;
    for (const game of this.arcade.engine.games) if (game.station.id === gameId) return game;
    return undefined;
  }

  private get board(): Board | undefined {
    return this.arcade.boards.find(this.game?.station.board ?? '');
  }

  private get pause(): Pause | undefined {
    return this.arcade.engine.pauses.get(this.game?.link);
  }

  private get nowMs(): number {
    return this.game?.link?.schedule.eventMs ?? performance.now();
  }

  private get isAlone(): boolean {
    const name = this.deployed.outline.board?.name;
    return name !== undefined && this.arcade.boards.find(name)?.snapshot.isAlone === true;
  }

  private get whyNoPause(): string | undefined {
    const { game, board } = this;
    if (this.isAlone)
      return 'The board plays its compiled sketch alone, so the flow has no events, and cannot be paused.';
    if (!game) return 'The game is not running.';
    if (!board) return 'A game with no board cannot be paused.';
    if (!board.emulator) return 'A real board cannot be paused.';
    return board.link.isUp ? undefined : 'The board is not connected yet.';
  }

  private get state(): TabState {
    const { game, pause, whyNoPause } = this;
    const watch = game?.link?.watching;
    const { names, get } = watch
      ? { names: [...watch.variables.keys()], get: (name: string) => watch.variables.get(name) }
      : this.flowVariables;
    return {
      // The flow's own game only waits while the chip plays.
      phase: this.isAlone ? watch?.phase : game?.visit?.phase,
      pace: pause ? (pause.isStepping ? 'stepping' : 'paused') : 'running',
      whyNoPause,
      variables: names
        .slice(0, MOST_VARIABLES)
        .sort()
        .map((name) => [cut(name), brief(attempt(() => get(name)))]),
      variablesLeftOut: Math.max(0, names.length - MOST_VARIABLES),
    };
  }

  /** A store that answers only later, such as a database, shows none. */
  private get flowVariables(): { names: string[]; get: (name: string) => unknown } {
    const { flow, RED } = this.arcade;
    const running = ({ id }: { id: string }): Node | null => RED.nodes.getNode(id);
    const stored = flow.nodes.find((node) => node.z === this.tab && running(node));
    const store = stored && running(stored)?.context().flow;
    return { names: attempt(() => store?.keys()) ?? [], get: (name) => store?.get(name) };
  }

  private listed({ nodeId, text, ...rest }: Happening & { atMs: number }): ListedHappening {
    const { flow } = this.arcade;
    const node = flow.find(nodeId);
    if (!node) return { ...rest, text: cut(text) };
    // Our own nodes begin an error with their place, which the label tells here.
    const own = rest.kind === 'error' ? text.split(`${flow.placeOf(node)}: `).at(-1) : text;
    return { ...rest, nodeId: onTab(flow, node).id, label: cut(flow.labelOf(node)), text: cut(own ?? text) };
  }
}
