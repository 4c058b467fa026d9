import type { EventEmitter } from 'node:events';
import type { Node, NodeStatus } from 'node-red';
import type { Link } from '../board/link.js';
import type { Schedule } from '../board/schedule.js';
import { statusOf } from '../board/status.js';
import { valueOf } from '../flow/formula.js';
import {
  blame,
  digitsIn,
  levelIn,
  numberIn,
  unwanted,
  wordOf,
  type Digits,
  type Range,
} from '../flow/payloads.js';
import { nameOfSource, type Source } from '../flow/source.js';
import type { FlowNode } from '../flow/stored.js';
import type { Arcade } from './arcade.js';
import type { GameNode, Message, Phases, Stopwatch } from './behaviour.js';
import type { Feeder, Place } from './feeds.js';
import type { Game } from './game.js';
import type { Lane } from './lane.js';
import { phasesFor } from './phases.js';
import type { RandomInteger } from './random.js';
import { seededRandom } from './seeded-random.js';
import { Countdown, scheduleOf, type CountdownOptions } from './timer.js';
import type { Visit } from './visit.js';

/** A node as it runs in Node-RED: what a behaviour can do, and what the nodes for boards and pages need besides. */
export class HostedNode implements GameNode {
  private readonly tab: string;
  private readonly phaseEndListeners: (() => void)[] = [];
  private ownRandom?: RandomInteger;

  constructor(
    readonly arcade: Arcade,
    readonly red: Node,
  ) {
    this.tab = arcade.engine.tabOf(red);
    arcade.engine.ownNodes.add(red);
    this.onClose(() => arcade.engine.statuses.forget(red));
  }

  get stored(): FlowNode {
    return this.arcade.engine.storedOf(this.red);
  }

  /** Its tab, group and label, for an error. */
  get place(): string {
    return this.arcade.flow.placeOf(this.stored);
  }

  get lane(): Lane {
    return this.arcade.engine.laneOf(this.tab);
  }

  /** The game that is played on this node's tab. */
  get tabGame(): Game | undefined {
    const { lane } = this;
    return [...this.arcade.engine.games].find((game) => game.lane === lane);
  }

  send(port: number, msg: Message): void {
    const send = (): void => {
      this.red.send([...Array<null>(port).fill(null), { ...msg }]);
      for (const { id } of port === 0 ? this.arcade.flow.hearersOf(this.stored) : []) {
        const to = this.arcade.RED.nodes.getNode(id) as Node | null;
        if (to) this.lane.deliver({ from: this.red, to, msg: { ...msg } });
      }
    };
    if (this.lane.isAtWork(this.red)) send();
    else this.lane.run(send);
  }

  status(text: string, shape: 'dot' | 'ring' = 'dot'): void {
    this.show(text === '' ? {} : { fill: 'blue', shape, text });
  }

  drop(why: string): void {
    this.arcade.engine.trace.note(this.red, 'dropped', why);
  }

  show(status: NodeStatus): void {
    this.arcade.engine.statuses.show(this.red, status);
  }

  showDropped(phase: string): void {
    this.arcade.engine.showDropped(this.red, phase);
  }

  /** Shows the board's state from now on, and `text()` while all is well. Returns a way to show it anew. */
  showLink(link: Link, text: () => string): () => void {
    const show = (): void => this.show(statusOf(link, text()));
    this.listen(link, 'status', show);
    show();
    return show;
  }

  get(variable: string): unknown {
    return this.red.context().flow.get(variable);
  }

  set(variable: string, value: unknown): void {
    this.red.context().flow.set(variable, value);
  }

  list(variable: string): readonly unknown[] {
    const list = this.get(variable) ?? [];
    if (!Array.isArray(list)) throw unwanted(`flow.${variable}`, 'a list', list);
    return list;
  }

  append(list: string, item: unknown): void {
    this.set(list, [...this.list(list), item]);
  }

  shorten(list: string, length: number): void {
    this.set(list, this.list(list).slice(0, length));
  }

  put(list: string, index: number, item: unknown): void {
    this.set(list, this.list(list).with(index, item));
  }

  mark(list: string, index: number, property: string, value: unknown): void {
    const items = this.list(list) as Message[];
    const entries = Object.entries({ ...items[index], [property]: value });
    this.put(list, index, Object.fromEntries(entries.filter(([, each]) => each !== undefined)));
  }

  fail(text: string): never {
    throw new Error(text);
  }

  word(value: unknown): string {
    return wordOf(value);
  }

  digits(name: string, value: unknown, form: Digits): number {
    return digitsIn(name, value, form);
  }

  read(source: Source, msg: Message): unknown {
    return valueOf(source, ({ from, path }) =>
      from === 'msg'
        ? path.split('.').reduce<unknown>((value, key) => (value as Message | undefined)?.[key], msg)
        : this.red.context()[from].get(path),
    );
  }

  number(name: string, value: unknown, range: Range): number {
    return numberIn(name, value, range);
  }

  level(name: string, value: unknown): number {
    return levelIn(name, value);
  }

  readNumber(source: number | (Source & Range), msg: Message): number {
    if (typeof source === 'number') return source;
    return numberIn(nameOfSource(source), this.read(source, msg), source);
  }

  timer(onDue: (msg: Message) => void, options?: CountdownOptions): Countdown {
    // No message is being handled then, so nothing else would catch an error.
    const timer = new Countdown(this, (msg) => this.lane.run(() => this.guard(msg, () => onDue(msg))), {
      ...options,
      link: options?.link ?? (options?.board ? this.link(options.board) : this.tabGame?.link),
    });
    this.onClose(() => timer.stop());
    return timer;
  }

  stopwatch(name = ''): Stopwatch {
    const starts = name ? this.arcade.stopwatchStarts(this.red.z) : new Map<string, number>();
    const schedule = (msg: Message): Schedule => scheduleOf(this.visitOf(msg), this.tabGame?.link);
    return {
      start: (msg) => void starts.set(name, schedule(msg).shownMs),
      hasStarted: () => starts.has(name),
      read: (msg) => Math.max(0, Math.round(schedule(msg).eventMs - (starts.get(name) ?? 0))),
    };
  }

  readonly random: RandomInteger = (from, to) =>
    (this.tabGame?.random ?? (this.ownRandom ??= seededRandom(this.arcade.firstSeed())))(from, to);

  service<Service>(type: string, id: string): Service {
    return this.arcade.service<Service>(type, id);
  }

  whenPressesAreLost(boardId: string, listener: () => void): void {
    this.listen(this.link(boardId), 'down', listener);
    this.listen(this.arcade, 'deployed', listener);
  }

  game(id: string): Game {
    return this.arcade.service<Game>('game', id);
  }

  link(boardNodeId: string): Link {
    return this.arcade.stock.linkOf(this.arcade.RED, boardNodeId);
  }

  phasesOf(gameId: string): Phases {
    return phasesFor(this, this.game(gameId));
  }

  visitOf(msg: Message): Visit | undefined {
    return this.arcade.engine.visits.of(msg);
  }

  whenPhaseEnds(listener: () => void): void {
    this.phaseEndListeners.push(listener);
  }

  whenPlayEnds(listener: () => void): void {
    const { tabGame } = this;
    if (!tabGame) return;
    this.listen(tabGame, 'playEnded', listener);
    this.listen(tabGame, 'entered', ({ phase }: Visit) => phase === tabGame.plan.firstPhase && listener());
  }

  whenPlayBegins(listener: () => void): void {
    const { tabGame } = this;
    if (tabGame) this.listen(tabGame, 'playBegun', listener);
  }

  /** Feeds the pages of a game until the node closes. Returns the function that tells them of a change. */
  feedPages({ game, board }: Place, source: Omit<Feeder, 'kind' | keyof Place>): () => void {
    const { feeds, flow } = this.arcade;
    const feeder = { ...source, game, board, kind: flow.definitionOf(this.red)?.pageFeed ?? '' };
    feeds.add(feeder);
    this.onClose(() => feeds.remove(feeder));
    return () => feeds.tell(feeder);
  }

  /** Listens until the node closes. */
  listen<Events extends Record<keyof Events, unknown[]>, Name extends keyof Events & string>(
    emitter: EventEmitter<Events>,
    name: Name,
    listener: (...args: Events[Name]) => unknown,
  ): void {
    const untyped = emitter as EventEmitter;
    untyped.on(name, listener as () => void);
    this.onClose(() => untyped.off(name, listener as () => void));
  }

  onClose(release: () => unknown): void {
    this.red.on('close', () => void release());
  }

  /** Called with each message before the node's own handler. */
  notice(msg: Message): void {
    for (const listener of this.phaseEndListeners) this.visitOf(msg)?.onEnd(listener);
  }

  private guard(msg: Message, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.red.error(blame(this.place, error), msg);
    }
  }
}
