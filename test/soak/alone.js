// The same players on the compiled games. The board is now away and now on an arcade's cable, and its power fails.

import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { buildSketch } from '../../dist/compiler/toolchain.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { context, shippedFlows } from '../support/arcade.js';
import { Gmb } from '../support/gmb.js';
import { Mastermind, MENU, Minesweeper } from '../support/puzzles.js';
import { savedGames } from '../support/scores.js';
import { courseWiring, MASTERMIND_WIRING, MINESWEEPER_WIRING, TestBoard } from '../support/test-board.js';
import { playBinary, playMastermind, playMinesweeper } from './bots.js';

/** Well under the 50 that the chip keeps. */
const MOST_GAMES_AWAY = 12;
/** The bytes of the longest slot. A game fills up to three, and a receipt one. */
const SLOT_WRITES = 11;
const SAVING_MS = 200;
const SCORE = /^score (?<score>.+), level (?<level>\d+)/m;
const FOR_A_WATCHER = /^(pins|cells|pot|board|game|kept|countdown|sketch) |^flow\./;

export const LONE_GAMES = {
  gmb: {
    wiring: courseWiring(),
    start: (options) => Gmb.atWelcome(options),
    ready: /^Welcome/,
    play: playBinary,
    leave: (gmb) => gmb.shows(/^Welcome/),
  },
  mastermind: {
    wiring: MASTERMIND_WIRING,
    start: (options) => Mastermind.atMenu({}, options),
    ready: MENU,
    play: playMastermind,
    leave: (game) => game.type('D'),
  },
  minesweeper: {
    wiring: MINESWEEPER_WIRING,
    start: (options) => Minesweeper.atStart(options),
    ready: /^Put the magnet/,
    play: playMinesweeper,
    leave: (game) => game.run(5100),
  },
};

/** The shipped sketch of a game on its board, with a cable that reaches the arcade only while `isHome`. */
export class Traveller extends TestBoard {
  isHome = false;
  /** What it has printed of its own accord, and the games that it has offered. */
  lines = [];
  offers = [];
  #unfinished = '';

  static async of(name) {
    const { image } = await buildSketch(compileSketch(flowOf(shippedFlows(name)), name), 'nano');
    return new this(LONE_GAMES[name].wiring, image);
  }

  towardsBoard = (bytes) => (this.isHome ? bytes : []);

  towardsHost = (bytes) => {
    const lines = (this.#unfinished + String.fromCharCode(...bytes)).split('\r\n');
    this.#unfinished = lines.pop();
    this.lines.push(...lines.filter((line) => !FOR_A_WATCHER.test(line)));
    this.offers.push(...lines.filter((line) => line.startsWith('game ')));
    return this.towardsBoard(bytes);
  };

  get complaints() {
    return this.lines.filter((line) => line.startsWith('error: '));
  }

  /** `torn` becomes the EEPROM as a power cut would leave it, with any value in the byte that was being written. */
  tearAt(write, value) {
    const { eeprom } = this.uno;
    eeprom.onWrite = (address) => {
      if (--write === 0) this.torn = eeprom.bytes.with(address, value);
    };
  }

  cutPower() {
    this.unplug();
    this.plugIn();
    const { eeprom } = this.uno;
    if (this.torn) eeprom.bytes.set(this.torn);
    eeprom.onWrite = () => undefined;
    [this.torn, this.#unfinished] = [undefined, ''];
  }
}

/** Runs `use(arcade, board)` with the players' hands on a board that plays alone. */
export async function withTraveller(name, use) {
  const board = await Traveller.of(name);
  const arcade = await LONE_GAMES[name].start({ board });
  arcade.alone = board;
  try {
    return await use(arcade, board);
  } finally {
    arcade.alone = undefined;
  }
}

/** Runs until the board is watched, and has offered no game for a while. */
export async function untilHome(arcade, name) {
  const { board, time } = arcade;
  board.isHome = true;
  let quietSince = time.now;
  await arcade.until(() => {
    if (board.offers.splice(0).length > 0 || !context().boards.find(name).snapshot.isAlone)
      quietSince = time.now;
    return time.now - quietSince > 600;
  });
}

/** Returns how much has happened. Only a game that the power left half written may be missing. */
export function soakAlone(name, games, seed) {
  const random = seededRandom(seed);
  const { ready, play, leave } = LONE_GAMES[name];
  const counts = { games, watched: 0, cutsInSaving: 0, lostInSaving: 0, cutsInHandOver: 0, otherCuts: 0 };

  return withTraveller(name, async (arcade, board) => {
    let [atHome, awaited] = [[], []];

    async function cutPower(kind) {
      counts[kind]++;
      board.cutPower();
      await arcade.shows(ready, 1000);
    }

    async function comeHome() {
      board.isHome = true;
      for (let cuts = random(1, 3); cuts > 0; cuts--) {
        board.offers.length = 0;
        board.cutPower();
        counts.otherCuts++;
        if (!(await arcade.time.run(1000, () => board.offers.length > 0))) break;
        board.tearAt(random(1, random(1, 2) * SLOT_WRITES), random(0, 255));
        await arcade.time.run(random(1, 200), () => board.torn);
        counts.otherCuts--;
        counts.cutsInHandOver++;
      }
      board.cutPower();
      await check();
    }

    async function check() {
      await untilHome(arcade, name);
      const saved = (await savedGames(dirname(arcade.scorekeeper.store.file))).map(
        ({ level, score }) => `${level}:${score};`,
      );
      assert.deepEqual(saved.slice(0, atHome.length), atHome);
      const fresh = saved.slice(atHome.length);
      assert.match(fresh.join(''), new RegExp(`^${awaited.join('')}$`));
      counts.lostInSaving += awaited.length - fresh.length;
      [atHome, awaited] = [saved, []];
    }

    for (let played = 1; played <= games; played++) {
      const isTorn = !board.isHome && played % 3 !== 2;
      if (isTorn) board.tearAt(random(1, random(1, 2) * SLOT_WRITES), random(0, 255));
      const outcome = await play(arcade, random);
      await arcade.run(SAVING_MS);
      // A score that is a time is known only to the chip.
      const { level, score } = outcome ?? SCORE.exec(board.lines.join('\n')).groups;
      awaited.push(`(${level}:${Number(score)};)${board.torn ? '?' : ''}`);
      assert.deepEqual(board.complaints, []);
      board.lines.length = 0;

      if (board.isHome) {
        counts.watched++;
        await check();
        board.isHome = random(0, 1) === 0;
      }
      if (isTorn || random(0, 2) > 0) await cutPower(board.torn ? 'cutsInSaving' : 'otherCuts');
      else await leave(arcade);
      if (awaited.length === 0) continue;
      if (played === games || awaited.length === MOST_GAMES_AWAY || random(0, 3) === 0) {
        await comeHome();
        board.isHome = random(0, 1) === 0;
      }
    }
    assert.deepEqual(board.shorts, []);
    return counts;
  });
}
