// The form in which a node's behaviour is written once, for Node-RED and for the chip.
//
// A behaviour.ts is plain TypeScript with whole numbers, fractions, booleans and short texts, with
// `if` and `for`, and with calls of pure functions and of the interface below. Its `let` variables
// are the node's state. doc/architecture.md lists what it may not use.

import type { Definition, Fields, Message, Settings } from '../flow/definition.js';
import type { Digits, Range } from '../flow/payloads.js';
import type { Source } from '../flow/source.js';
import type { Round } from '../scores/results.js';

export type { Message };

/** It stops by itself when the phase of the message that started it ends. */
export interface Timer {
  /** The timer keeps the message, and hands it back. */
  start(ms: number, msg: Message): void;
  stop(): void;
  isRunning(): boolean;
}

export interface TimerOptions {
  /** Counts from the touch that started it, even if a busy host has heard of that late. */
  timesTouch?: boolean;
  /** The id of the board node whose clock counts, for messages that belong to no phase. */
  board?: string;
  /** Leaves the node's status alone. */
  isQuiet?: boolean;
  /** Called however it ends, but only in Node-RED: it is for what the editor and the pages show. */
  onStop?(): void;
  /** Called at the start, every `ms` and at the end, with the share of the time that is left. */
  ticks?: { ms: number; onTick: (msg: Message, share: number) => void };
}

export interface Stopwatch {
  start(msg: Message): void;
  hasStarted(): boolean;
  /** The ms from the start to what caused this message. */
  read(msg: Message): number;
}

export interface Phases {
  /** Takes effect when the running event has ended. The first one wins, and its payload goes with it. */
  enter(phase: string, msg: Message): void;
  whenEntered(phase: string, listener: (msg: Message) => void): void;
  /** Returns a function that lets a message through to the listener during these phases, as a part of the phase. */
  during(phases: readonly string[], listener: (msg: Message) => void): (msg: Message) => void;
  beginPlay(): void;
  logRound(round: Round): void;
}

/** All that a behaviour can do. */
export interface GameNode {
  /** The message goes on when this node has done its work. */
  send(port: number, msg: Message): void;
  /** Shown under the node in the editor. */
  status(text: string, shape?: 'dot' | 'ring'): void;

  /** Tells the editor's sidebar why a message goes no further. */
  drop(why: string): void;

  /** A flow variable. */
  get(variable: string): unknown;
  set(variable: string, value: unknown): void;
  /** The list in a flow variable; empty if that is not set. Ask again after changing it. */
  list(variable: string): readonly unknown[];
  /** The chip makes room for `most` items, and gives an error for one more. */
  append(list: string, item: unknown, most: number): void;
  shorten(list: string, length: number): void;
  /** Replaces one item. */
  put(list: string, index: number, item: unknown): void;
  /** Sets a property of one item. */
  mark(list: string, index: number, property: string, value: unknown): void;

  /** Gives an error, and ends the work on this message. */
  fail(text: string): never;
  /** In small letters, with no spaces around it. */
  word(value: unknown): string;
  /** These four throw an error that names the value and what was wanted. */
  number(name: string, value: unknown, range: Range): number;
  digits(name: string, value: unknown, form: Digits): number;
  level(name: string, value: unknown): number;
  readNumber(source: number | (Source & Range), msg: Message): number;

  timer(onDue: (msg: Message) => void, options?: TimerOptions): Timer;
  /** Nodes that give the same name share one, as they share a flow variable. */
  stopwatch(name?: string): Stopwatch;
  /** From `from` to `to`, both included. */
  readonly random: (from: number, to: number) => number;

  /** What a config node shares with its nodes: made by its runtime.ts, or by `serviceFor` of its chip.ts. */
  service<Service>(type: string, id: string): Service;
  /** After a lost cable or a deploy, what is found pressed is never released. The chip has neither. */
  whenPressesAreLost(boardId: string, listener: () => void): void;

  phasesOf(gameId: string): Phases;
  /** When a phase ends in which this node has had a message. */
  whenPhaseEnds(listener: () => void): void;
  whenPlayBegins(listener: () => void): void;
  /** When the result is saved, or the game is back in its first phase. */
  whenPlayEnds(listener: () => void): void;
}

/** In Node-RED, the event does not go on before a service's slow work has ended. */
export type InputHandler = (msg: Message) => void | Promise<void>;

export interface Behaviour<F extends Fields> {
  definition: Definition<F>;
  start(node: GameNode, settings: Settings<F>): InputHandler | void;
}

export function behaviour<F extends Fields>(
  definition: Definition<F>,
  start: Behaviour<F>['start'],
): Behaviour<F> {
  return { definition, start };
}
