// Plays the same moves on both targets, and compares what a player sees and hears.

import assert from 'node:assert/strict';
import { Arcade } from './arcade.js';
import { partsOf } from './flow.js';
import { TestBoard } from './test-board.js';

/** What lasts less than this is a drawing, or a change of several pins, on its way. */
const STEADY_MS = 10;
/** A note that the next one cuts off at once lasts only as long as the link takes to send that one. */
const HEARD_MS = 6;
/** A pulsing LED is dark for 140 ms at each turn, and full for less. */
const PULSE_TURN_MS = 200;

/** The values that something has held for long enough, in their order. */
class Sequence {
  values = [];
  #value;
  #ms = 0;

  see(value, steadyMs = STEADY_MS) {
    this.#ms = value === this.#value ? this.#ms + 1 : 1;
    this.#value = value;
    if (this.#ms === steadyMs && value !== this.values.at(-1)) this.values.push(value);
  }
}

/** Virtual time takes it for a board, and so has it look once in each millisecond. */
class Watcher {
  lcd = new Sequence();
  leds = new Map();
  tones = [];
  #notes = 0;
  #noteMs = Infinity;

  constructor(board) {
    this.board = board;
    for (const { kind, pin } of board.parts) if (kind === 'led') this.leds.set(pin, new Sequence());
  }

  get trace() {
    const leds = [...this.leds].map(([pin, { values }]) => [pin, values]);
    return { lcd: this.lcd.values, leds: Object.fromEntries(leds), tones: this.tones };
  }

  advance() {
    const { board } = this;
    if (board.uno.lcd) this.lcd.see(board.text);
    for (const [pin, led] of this.leds) {
      const level = { 0: 'off', 1: 'on' }[board.brightness(pin)];
      const mayBeTurning = level && led.values.at(-1) === 'dimmed';
      led.see(level ?? 'dimmed', mayBeTurning ? PULSE_TURN_MS : STEADY_MS);
    }
    const { notes = 0, hz } = board.uno.models.view.sound ?? {};
    this.#noteMs = notes === this.#notes ? this.#noteMs + 1 : 1;
    if (notes > 0 && this.#noteMs === HEARD_MS) this.tones.push(Math.round(hz));
    this.#notes = notes;
  }

  deliver() {
    // It sends nothing.
  }
}

/**
 * `play(arcade, trace)` makes the moves, once both targets are up. It must keep them clear of
 * the flow's deadlines, since each step of the hosted game is later by the link's delay. `trace` fills meanwhile.
 */
export async function traceOf(target, { flows, name = 'gmb', seed = 1, Player = Arcade }, play) {
  const board = new TestBoard(partsOf(flows, name));
  const arcade = await Player.start({ target, flows, name, seed, board });
  await arcade.run(300);
  const watcher = new Watcher(board);
  arcade.time.boards.add(watcher);
  await arcade.run(STEADY_MS);
  await play(arcade, watcher.trace);
  return { ...watcher.trace, complaints: arcade.complaints };
}

/** Returns the trace, so that a test can check that something has happened. */
export async function assertSameOnBothTargets(game, play) {
  const hosted = await traceOf('hosted', game, play);
  assert.deepEqual(await traceOf('alone', game, play), hosted);
  return hosted;
}
