import assert from 'node:assert/strict';
import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { parse } from 'intel-hex';
import { rowsOfCells } from '../../dist/board/lcd-memory.js';
import { readSketch } from '../../dist/board/sketch.js';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { runToolchain } from '../../dist/compiler/toolchain.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { dayOf } from '../../dist/scores/results.js';
import { context, edited, shippedFlows } from '../support/arcade.js';
import { compiled } from '../support/compiled.js';
import { Gmb } from '../support/gmb.js';
import { tempDir } from '../support/launcher.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { playedAlone, QUICK } from '../support/played-alone.js';
import { Minesweeper } from '../support/puzzles.js';
import {
  BUTTONS,
  courseWiring,
  MINESWEEPER_WIRING,
  GREENS,
  POT,
  RED_LED,
  TestBoard,
} from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

const SEED = 7;
let shipped, quick;

/** Give Me the Binary in Node-RED, with a board on its cable that plays by itself. */
class Watched extends Gmb {
  static async with(program, { eeprom, ...options } = {}) {
    const board = new TestBoard(courseWiring(), program);
    if (eeprom) board.uno.eeprom.bytes.set(eeprom);
    const arcade = await this.start({ board, ...options });
    await arcade.until(() => arcade.page.isAlone, 1000);
    return arcade;
  }

  get page() {
    return context().boards.find('gmb').snapshot;
  }

  get screen() {
    return context().feeds.snapshotOf('live', 'gmb');
  }

  ask(...question) {
    return this.scorekeeper.store.ask(...question);
  }

  /** Runs until the board has offered no game for a while. */
  async untilHome() {
    await this.until(() => this.page.isAlone);
    let offeredAt = this.time.now;
    context()
      .boards.find('gmb')
      .link.watching.on('line', (line) => /^(game|board) /.test(line) && (offeredAt = this.time.now));
    await this.until(() => this.time.now - offeredAt > 250);
  }

  /** The chip starts afresh, with this program. */
  async replug(program = this.board.program) {
    this.board.unplug();
    this.board.program = program;
    this.board.plugIn();
    await this.run(1);
  }

  /** The flow is compiled in a thread, on real time. */
  async noticeOnceCompared() {
    const board = context().boards.find('gmb');
    board.flowStamp = undefined;
    while (board.flowStamp === undefined) await turn();
    return this.page.sketchNotice;
  }
}

describeWith(AVR_TOOLS, 'a board that plays alone, on the cable of an arcade', function () {
  this.timeout(180_000);
  let twoGames;
  before(async () => {
    shipped = (await compiled(shippedFlows(), 'gmb', SEED)).program;
    quick = (await compiled(QUICK)).program;
    twoGames = playedAlone(quick, [1, 0]);
  });

  it('is watched and not driven, and is driven again once it has the hosted sketch', async () => {
    const gmb = await Watched.with(shipped);
    gmb.board.written.length = 0;
    await gmb.run(4000);
    assert.match(String.fromCharCode(...gmb.board.written), /^[h-o]+$/);
    assert.deepEqual([gmb.page.state, gmb.page.problem, gmb.complaints], ['ready', undefined, []]);

    await gmb.replug(readSketch());
    await gmb.shows(/^Welcome to GMB!/);
    await gmb.startGame();
    assert.equal(gmb.page.isAlone, undefined);
  });

  it("has the LCD's own signs mirrored on its page", async () => {
    const text = '21.5°C äΩπ÷█ →¥ｱ';
    const { program } = await compiled(edited({ 'gmb-welcome-lcd': { text } }), 'gmb', SEED);
    const gmb = await Watched.with(program);
    await gmb.run(250);
    assert.equal(rowsOfCells(gmb.page.view.glass.cells, { columns: 20, rows: 4 })[0].trimEnd(), text);
  });

  it('is mirrored on its page: the LCD, the LEDs, the buttons, the pot and its sleep', async () => {
    const gmb = await Watched.with(shipped);
    const rows = () =>
      rowsOfCells(gmb.page.view.glass.cells, { columns: 20, rows: 4 }).map((row) => row.trimEnd());
    await gmb.turnTo(700);
    await gmb.run(250);
    assert.deepEqual(rows(), ['Welcome to GMB!', 'Press B1 to Start', '', 'Level 3']);
    assert.ok(Math.abs(gmb.page.view.turned[POT] - 700) < 4);
    await gmb.until(
      () => gmb.page.view.brightness[RED_LED] > 0.2 && gmb.page.view.brightness[RED_LED] < 0.8,
      1000,
    );

    await gmb.until(() => gmb.page.state === 'asleep', 11_000);
    await gmb.run(4000);
    assert.deepEqual(
      [gmb.page.state, gmb.page.view.glass.backlight, rows()[0]],
      ['asleep', false, 'Sleeping'],
    );
    gmb.press(2);
    await gmb.shows(/^Welcome/);
    await gmb.startGame();
    gmb.board.flip(BUTTONS[1], 0, 500);
    await gmb.run(200);
    const { brightness, closed } = gmb.page.view;
    assert.deepEqual([GREENS.map((pin) => brightness[pin]), closed], [[0, 1, 0, 0], [BUTTONS[1]]]);
    assert.deepEqual([gmb.page.state, rows()[0]], ['ready', `Number: ${gmb.number}`]);
  });

  it('is followed by the score screen, and its game is saved with its rounds, seed, date and name', async () => {
    const gmb = await Watched.with(shipped);
    await gmb.startGame();
    const asked = [gmb.number];
    await gmb.run(150);
    const { scene, question, scores, level, countdown } = gmb.screen;
    assert.deepEqual(
      [scene, question, scores, level, countdown.totalMs],
      ['asking', `${asked[0]}`, [0], 1, 8000],
    );
    assert.ok(countdown.leftMs > 7700 && countdown.leftMs < 7950, countdown.leftMs);
    gmb.answer();
    await gmb.until(() => gmb.screen.scene === 'right', 2000);
    assert.deepEqual([gmb.screen.answer, gmb.screen.scores], [`${asked[0]}`, [1]]);
    await gmb.nextRound();
    asked.push(gmb.number);
    await gmb.until(() => gmb.screen.scene === 'wrong');
    await gmb.until(() => gmb.screen.scene === 'final', 2000);
    assert.deepEqual(gmb.screen.standings, [{ id: 1, level: 1, score: 1, place: 1, isRecord: true }]);

    for (const button of [4, 4, 2, 4, 4]) {
      gmb.press(button);
      await gmb.run(100);
    }
    await gmb.run(300);
    const [game, ...others] = await gmb.savedGames();
    assert.deepEqual([game.score, game.seed, game.name, others], [1, SEED, 'ABA', []]);
    assert.ok(Date.now() - Date.parse(game.at) < 2000);
    assert.deepEqual(
      game.rounds.map((round) => [round.number, round.allowedMs, round.won]),
      [
        [asked[0], 8000, true],
        [asked[1], 7600, false],
      ],
    );
    const [{ today }] = await gmb.ask(
      'leaderboards',
      'gmb',
      dayOf(Date.now()),
      gmb.scorekeeper.currentRules('gmb'),
    );
    assert.equal(today.length, 1);

    await gmb.replug();
    await gmb.untilHome();
    assert.equal((await gmb.savedGames()).length, 1);
  });

  it('hands over its last 50 games and the best, with no date, and never as games of today', async () => {
    const scores = [3, 0, 0, 0, ...Array.from({ length: 50 }, (_, index) => Number(index % 10 === 0))];
    const gmb = await Watched.with(quick, { flows: QUICK, eeprom: playedAlone(quick, scores) });
    await gmb.untilHome();
    const games = await gmb.savedGames();
    assert.deepEqual(
      games.map(({ score, at, seed, rounds }) => [score, at, seed, rounds]),
      [3, ...scores.slice(-50)].map((score) => [score, null, null, []]),
    );
    const rules = gmb.scorekeeper.currentRules('gmb');
    const [{ today, allTime }] = await gmb.ask('leaderboards', 'gmb', dayOf(Date.now()), rules);
    assert.deepEqual(
      [today, allTime.map(({ score }) => score), allTime[0].at],
      [[], [3, 1, 1, 1, 1, 1], null],
    );
    assert.equal((await gmb.ask('findGames', 'gmb', {})).games.length, 50);
    assert.deepEqual([gmb.screen.scene, gmb.scorekeeper.lastGames.size], ['idle', 0]);
  });

  for (const what of ['cable', 'power'])
    it(`loses and doubles nothing if the ${what} goes at any step of a hand-over`, async () => {
      const gmb = await Watched.with(quick, { flows: QUICK });
      const { board } = gmb;
      let [steps, cutAt] = [0, 0];
      // A step is a line or an order of the hand-over, which the cut swallows, or a byte of EEPROM, which it spoils.
      const isCut = () => steps >= cutAt && cutAt > 0;
      const passing = (pattern) => {
        let line = '';
        return (bytes) => {
          line += String.fromCharCode(...bytes);
          if (pattern.test(line) && !isCut()) steps++;
          line = line.replace(pattern, '').slice(-80);
          return isCut() ? [] : bytes;
        };
      };
      board.towardsHost = passing(/(game|board) \d.*\r\n/);
      board.towardsBoard = passing(/\d[=!]/);

      let runs = 0;
      for (let wasCut = true; wasCut;) {
        await gmb.replug();
        const { eeprom } = board.uno;
        let spoilt;
        eeprom.bytes.set(twoGames);
        eeprom.onWrite = (address) => {
          if (!isCut() && ++steps === cutAt) spoilt = eeprom.bytes.with(address, 0x5a);
        };
        [steps, cutAt] = [0, ++runs];
        wasCut = await gmb.time.run(1500, isCut);
        cutAt = 0;
        board.unplug();
        if (what === 'cable') board.isPlugged = true;
        else board.plugIn();
        if (what === 'power' && spoilt) eeprom.bytes.set(spoilt);
        await gmb.untilHome();
        assert.deepEqual(await gmb.ask('gameCounts'), [{ game: 'gmb', count: 2 * runs }], `step ${runs}`);
      }
      assert.ok(runs > 30, `${runs} steps`);
      assert.deepEqual(
        (await gmb.savedGames()).map(({ score }) => score),
        Array(runs).fill([1, 0]).flat(),
      );
    });

  it("saves a puzzle's time to a tenth, with its unit, and a lost game as not ranked", async () => {
    const flows = shippedFlows('minesweeper');
    const board = new TestBoard(MINESWEEPER_WIRING, (await compiled(flows, 'minesweeper', 1)).program);
    const game = await Minesweeper.atStart({ board });
    await game.run(500);
    for (let dot = 0; !/BOOM/.test(board.text); dot++) {
      await game.probe(dot);
      await game.run(130);
    }
    await game.run(1000);
    const [{ score, unit, isRanked }, ...others] = (
      await game.scorekeeper.store.ask('findGames', 'minesweeper', {})
    ).games;
    assert.deepEqual(
      [score, unit, isRanked, others],
      [Math.round(game.lastProbed * 4.2) / 10, 'seconds', false, []],
    );
  });

  it('gives a second arcade nothing that the first has taken', async () => {
    const first = await Watched.with(quick, { eeprom: twoGames });
    await first.untilHome();
    const second = await Watched.with(quick, {
      eeprom: playedAlone(quick, [2], first.board.uno.eeprom.bytes),
    });
    await second.untilHome();
    assert.deepEqual(
      (await second.savedGames()).map(({ score }) => score),
      [2],
    );
  });

  it('keeps waiting games, and their rules, across the hosted sketch and one with other rules', async () => {
    const gmb = await Watched.atWelcome();
    gmb.board.uno.eeprom.bytes.set(twoGames);
    await gmb.replug();
    await gmb.run(500);
    await gmb.replug(shipped);
    gmb.board.towardsBoard = () => [];
    await gmb.run(300);
    await gmb.startGame();
    await gmb.shows(/^Game Over/);
    gmb.board.towardsBoard = (bytes) => bytes;
    await gmb.untilHome();

    const ruleSets = async () =>
      (await gmb.ask('ruleSets', 'gmb', gmb.scorekeeper.currentRules('gmb'))).map(({ isCurrent, games }) => [
        isCurrent,
        games,
      ]);
    assert.deepEqual(await ruleSets(), [
      [true, 1],
      [false, 2],
    ]);
    await gmb.deploy(QUICK);
    assert.deepEqual(await ruleSets(), [
      [true, 2],
      [false, 1],
    ]);
  });

  for (const [setting, value, isRule] of [
    ['ROUND_T1_MS', 251, true],
    ['DIFFICULTY_F_LEVEL_1', 0.06, true],
    ['WELCOME_WAIT_MS', 9000, false],
  ]) {
    it(`ranks its games ${isRule ? 'apart' : 'as before'} when ${setting} is edited in config.h`, async () => {
      const { files } = compileSketch(flowOf(QUICK), 'gmb');
      const config = files['config.h'].replace(RegExp(`(?<=${setting} = )[^;]+`), value);
      assert.notEqual(config, files['config.h']);
      const program = parse((await runToolchain({ files: { ...files, 'config.h': config } })).hex).data;
      const eeprom = playedAlone(program, [1]);
      const gmb = await Watched.with(program, { eeprom, flows: QUICK });
      await gmb.untilHome();
      const sets = await gmb.ask('ruleSets', 'gmb', gmb.scorekeeper.currentRules('gmb'));
      assert.deepEqual(
        sets.filter(({ games }) => games > 0).map(({ isCurrent, games }) => [isCurrent, games]),
        [[!isRule, 1]],
      );
    });
  }

  it('keeps its games while the scores file cannot take them', async () => {
    const scoresFile = join(tempDir(), 'scores.sqlite');
    mkdirSync(scoresFile);
    const gmb = await Watched.with(quick, { flows: QUICK, eeprom: twoGames, scoresFile });
    await gmb.run(2000);
    assert.ok(!gmb.board.written.includes('!'.charCodeAt(0)));
    rmdirSync(scoresFile);
    await gmb.run(11_000);
    assert.deepEqual(await gmb.ask('gameCounts'), [{ game: 'gmb', count: 2 }]);
  });

  it('is not believed for a garbled line, an endless one or a flood, and its texts stay text', async () => {
    const gmb = await Watched.with(quick, { flows: QUICK, eeprom: twoGames });
    const say = (text) => {
      gmb.board.towardsHost = (bytes) => (
        (gmb.board.towardsHost = (same) => same),
        [...Buffer.from(text), ...bytes]
      );
      return gmb.run(100);
    };
    await gmb.untilHome();
    const game = (number) => `\r\ngame ${number}: 99, level 1, marks 1, rules 5, \r\n`;
    await say(game(3));
    await say(`\r\nerror: <b>\x1b[2J\r\nerror: ${'x'.repeat(100_000)}\r\n`);
    assert.equal(gmb.page.flowError, 'The sketch says: <b>?[2J');
    assert.deepEqual(await gmb.ask('gameCounts'), [{ game: 'gmb', count: 2 }]);

    let number = 10;
    gmb.board.towardsHost = (bytes) => [...bytes, ...Buffer.from(game(number++).repeat(2))];
    await gmb.run(5000);
    const [{ count }] = await gmb.ask('gameCounts');
    assert.ok(count > 2 && count < 210, `${count} games`);
  });

  it('is said to be older than the flow only when a deploy changes what the sketch does', async () => {
    const gmb = await Watched.with(shipped);
    assert.equal(await gmb.noticeOnceCompared(), undefined);
    await gmb.deploy(edited({ 'gmb-round-timer': { firstSeconds: 5 } }));
    assert.match(await gmb.noticeOnceCompared(), /older than the flow.*flash gmb --alone/);
    await gmb.deploy(edited({ 'gmb-round-timer': { x: 5, y: 5 } }));
    assert.equal(await gmb.noticeOnceCompared(), undefined);
  });
});
