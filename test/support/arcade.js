import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import registry from '@node-red/registry';
import RED from 'node-red';
import { PACKAGE_ROOT, SHIPPED_FLOWS } from '../../dist/paths.js';
import { Scorekeeper } from '../../dist/scores/scorekeeper.js';
import { startNodeRed } from '../../dist/server/node-red.js';
import { tempDir } from './launcher.js';
import { LoneGame } from './lone-game.js';
import { savedGames } from './scores.js';
import { TestBoard } from './test-board.js';
import { VirtualTime } from './virtual-time.js';

const WARNING = 30;
/** Time for the chip to write its EEPROM and print a level's list. */
const LISTING_MS = 300;
const SAVING_MS = 125;
export const dataDir = tempDir();
const settings = { boards: {}, seed: 1 };
let nodeRed;
let current;

export const allShippedFlows = () => JSON.parse(readFileSync(SHIPPED_FLOWS, 'utf8'));

/** A copy of the shipped flows: one game's tab, and the config nodes that it needs. */
export function shippedFlows(game = 'gmb') {
  return allShippedFlows().filter(({ id }) => id.startsWith(`${game}-`) || id.startsWith('arcade-'));
}

/** An example as it is once imported beside the shipped flows' dashboard. */
export function example(name) {
  const nodes = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'examples', `${name}.json`), 'utf8'));
  return [...nodes, ...shippedFlows('arcade').filter((shared) => !nodes.some(({ id }) => id === shared.id))];
}

/** The flows with some fields of some nodes changed, as in `{ 'gmb-screen': { size: '16x2' } }`. */
export function edited(changes, flows = shippedFlows()) {
  for (const id of Object.keys(changes))
    assert.ok(
      flows.some((node) => node.id === id),
      `no node ${id}`,
    );
  return flows.map((node) => ({ ...node, ...changes[node.id] }));
}

/** What the plugin shares with the nodes. */
export function context() {
  return registry.getPlugin('arduino-arcade').arcade;
}

/** Node-RED can be set up only once in a process, so the tests share one and deploy into it. */
function startOnce() {
  const log = (entry) => current?.log.push({ ...entry });
  RED.events.on('node-status', ({ id, status }) => current?.statuses.set(id, status));
  RED.hooks.add('onSend', (events) => {
    for (const { source, msg } of events) current?.taps.get(source.id)?.push({ port: source.port, ...msg });
  });
  RED.hooks.add(
    'onReceive',
    ({ destination, msg }) => void current?.taps.get(`to ${destination.id}`)?.push(msg),
  );
  return startNodeRed(createServer(), {
    dataDir,
    flowsFile: join(dataDir, 'flows.json'),
    port: 0,
    arcade: settings,
    log,
  });
}

/** Flows on virtual time: running in Node-RED against the real hex, or compiled and alone on the board. */
export class Arcade {
  /** Or 'alone'. The suites of targets.js set it. */
  static target = 'hosted';
  /** The compiled game, if that is the target. */
  alone;
  log = [];
  statuses = new Map();
  taps = new Map();

  /** Pass `boards` by name, or `board` for the one game. */
  static async start({
    flows = shippedFlows(),
    board = new TestBoard(),
    name = 'gmb',
    boards = { [name]: board },
    seed = 1,
    target = Arcade.target,
    startNotice,
    scoresFile = join(tempDir(), 'scores.sqlite'),
  } = {}) {
    await Arcade.stopCurrent();
    const arcade = new this();
    arcade.board = boards[name];
    if (target === 'alone') {
      arcade.alone = new LoneGame(arcade.board, name, seed);
    } else {
      await (nodeRed ??= startOnce());
      arcade.scorekeeper = new Scorekeeper(scoresFile);
      Object.assign(settings, { boards, seed, startNotice, scorekeeper: arcade.scorekeeper });
    }
    current = arcade;
    arcade.time = new VirtualTime();
    arcade.time.isWaiting = () => arcade.scorekeeper?.store.isBusy;
    for (const each of Object.values(boards)) arcade.time.boards.add(each);
    await arcade.deploy(flows);
    return arcade;
  }

  static async stopCurrent() {
    if (!current) return;
    if (!current.alone) await current.deploy([]);
    await current.scorekeeper?.close();
    current.time.restore();
    current = undefined;
  }

  /** The warnings and errors in the log. */
  get complaints() {
    if (this.alone) return this.alone.complaints;
    return this.log.filter(({ level }) => level <= WARNING).map(({ msg }) => msg?.message ?? String(msg));
  }

  async deploy(flows, deploymentType = 'full') {
    this.flows = flows;
    if (this.alone) return this.alone.upload(flows);
    const started = once(RED.events, 'flows:started');
    await RED.runtime.flows.setFlows({ flows: { flows }, deploymentType });
    await started;
  }

  /** The pitches, in Hz, of the notes that start in this time. */
  async listen(ms) {
    const heard = new Map();
    const before = this.board.uno.view.sound.notes;
    await this.time.run(ms, () => {
      const { notes, hz } = this.board.uno.view.sound;
      if (notes > before) heard.set(notes, hz);
    });
    return [...heard.values()];
  }

  /** Where the last game of this game node stands. */
  standing(id) {
    return this.alone ? this.alone.games.at(-1) : this.scorekeeper.standingsOf(id)[0];
  }

  /** Virtual time stands still while the host saves a game. The chip's EEPROM gets a byte every 4 ms, and up to 30 of them. */
  async untilSaved() {
    if (!this.alone) return;
    let idleMs = 0;
    await this.until(() => (idleMs = this.alone.isWritingEeprom ? 0 : idleMs + 1) > 2, SAVING_MS);
  }

  async savedGames() {
    if (!this.alone) return savedGames(dirname(this.scorekeeper.store.file));
    await this.run(LISTING_MS);
    return this.alone.games;
  }

  node(id) {
    return RED.nodes.getNode(id);
  }

  /** A list that fills with what the node sends from now on, one entry for each wire. */
  tap(id) {
    this.taps.set(id, []);
    return this.taps.get(id);
  }

  /** The same for the presses that reach Give Me the Binary's phases. */
  tapPresses() {
    return this.tap('to gmb-round-press');
  }

  run(ms) {
    return this.time.run(ms);
  }

  /** Runs until the check holds, and returns how many ms that took. */
  async until(check, limitMs = 20_000) {
    const start = this.time.now;
    if (!(await this.time.run(limitMs, check))) {
      const lcd = this.board?.uno.lcd ? JSON.stringify(this.board.text) : 'none';
      assert.fail(`not within ${limitMs} ms: ${check}\nLCD: ${lcd}\n${this.complaints.join('\n')}`);
    }
    return this.time.now - start;
  }

  /** Runs until the LCD's text matches and the drawing has stopped. Returns the ms to its last character. */
  async shows(pattern, limitMs) {
    const start = this.time.now;
    let written;
    let drawnAt;
    let text;
    await this.until(() => {
      const count = this.board.uno.lcd.controller.charactersWritten;
      if (count !== written && this.board.text !== text) [text, drawnAt] = [this.board.text, this.time.now];
      written = count;
      const matches = typeof pattern === 'string' ? text === pattern : pattern.test(text);
      return matches && this.time.now - drawnAt >= 4;
    }, limitMs);
    return drawnAt - start;
  }
}

export function assertNear(actual, expected, tolerance, what = 'value') {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}
