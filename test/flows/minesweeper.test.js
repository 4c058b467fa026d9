import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arcade, assertNear, context, dataDir, edited, example, shippedFlows } from '../support/arcade.js';
import { Minesweeper } from '../support/puzzles.js';
import { describeOnBoth, itHosted } from '../support/targets.js';
import { key, MATRIX_WIRING, MINESWEEPER_WIRING, TestBoard } from '../support/test-board.js';

const MAPS = join(dataDir, 'dot-maps.json');
const START = 'Put the magnet\non any dot';
const MENU = 'Same dot: new\nOther dot: teach';
const nameOf = (dot) => `${'ABCDE'[dot % 5]}${Math.floor(dot / 5) + 1}`;
const withChanges = (changes) => edited(changes, shippedFlows('minesweeper'));
const isDark = ({ board }) => !board.uno.lcd.glass.backlight;

async function click(game, button) {
  context().feeds.click('buttons', game.key, button);
  await game.run(50);
}

/** With the page's button, or through the menu where there is no page. */
async function teach(game) {
  if (!game.alone) return click(game, 'teach');
  await game.touchThrice(12);
  await game.probe(13);
}

/** Hosted, a new arcade with the same data. Alone, a power cut. */
async function restart(game) {
  if (!game.alone) return Minesweeper.atStart();
  game.board.plugIn();
  await game.shows(START);
  return game;
}

describeOnBoth('Minesweeper', (target) => {
  afterEach(() => rmSync(MAPS, { force: true }));

  describe('the magnet', () => {
    it('must rest 200 ms; the count is on the LCD within 25 ms of that', async () => {
      const game = await Minesweeper.atStart();
      game.board.flip(key(7), 0);
      assertNear(await game.shows('C2 Mines near: 0\n20 safe 4 mines'), 10 + 200 + 12, 12);
    });

    it('sets nothing off as it slides, also past a busy host', async () => {
      const game = await Minesweeper.atStart();
      for (let dot = 0; dot < 5; dot++) game.board.flip(key(dot), dot * 190, dot * 190 + 195);
      await game.run(1500);
      game.board.flip(key(12), 0, 150);
      await game.run(50);
      await game.time.stall(1000);
      await game.run(500);
      assert.deepEqual([game.board.text, game.page.state], [START, 'waiting']);
    });

    it('probes at once with the rest set to 0, behind an encoder that waits by itself', async () => {
      const board = new TestBoard(MINESWEEPER_WIRING.map((part) => ({ ...part, debounceMs: 200 })));
      const game = await Minesweeper.atStart({
        board,
        flows: withChanges({ 'minesweeper-inputs-rest': { seconds: 0 } }),
      });
      board.flip(key(24), 0);
      assertNear(await game.shows(/^E5/), 212, 13);
    });

    it('is ignored on a code that belongs to no dot', async () => {
      const game = await Minesweeper.atStart();
      assert.deepEqual([await game.probe(27), game.complaints], [START, []]);
    });
  });

  describe('a game', () => {
    it('has 4 mines away from the first probe, true counts, and never needs a guess', async () => {
      const game = await Minesweeper.atStart();
      for (const first of [0, 12, 22, 9]) {
        assert.match(await game.probe(first), new RegExp(`^${nameOf(first)} Mines near: 0`));
        assert.deepEqual([game.page.counts.length, game.page.mines], [1, undefined]);
        await game.reason();
        const { counts, state } = game.page;
        // The LCD gives no count for the last dot, and does not name the mines of a cleared field.
        const mines = game.page.mines ?? game.provablySafe().open.filter((dot) => dot !== game.lastProbed);
        assert.deepEqual([state, mines.length, counts.length], ['cleared', 4, game.alone ? 20 : 21]);
        for (const [dot, count] of counts) assert.equal(count, game.near(dot, mines));
        await game.run(5000);
      }
    });

    it('repeats the count of a dot that is probed again, at no cost', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(12);
      const shown = await game.probe(6);
      await game.probe(12);
      assert.equal(await game.probe(6), shown);
    });

    it('shows Cleared and the time, and saves it', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(12);
      await game.run(30_000);
      await game.reason();
      assert.equal(game.board.text, 'Cleared\nTime: 35.8 s');
      const [{ score, unit, helped }] = await game.savedGames();
      assert.deepEqual([score, game.standing('minesweeper-game').place], [35.8, 1]);
      if (!game.alone) assert.deepEqual([unit, helped], ['seconds', false]);
    });

    it('shows BOOM and the mines, a dot that was safe, and starts anew only after 5 s', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(0);
      await game.reason(1);
      const { safe, open } = game.provablySafe();
      const shown = await game.blunder();
      const { mines, advice, state } = game.page;
      assert.deepEqual([state, shown], ['boom', `BOOM! Mines at\n${mines.map(nameOf).join(' ')}`]);
      assert.deepEqual(
        mines,
        open.filter((dot) => !safe.includes(dot)),
      );
      if (!game.alone) assert.deepEqual([advice.dot], safe);
      assert.equal(game.standing('minesweeper-game').place, undefined);

      await game.run(4400);
      assert.equal(await game.probe(3), shown);
      await game.run(300);
      assert.equal(await game.probe(mines[0]), `${nameOf(mines[0])} Mines near: 0\n20 safe 4 mines`);
      assert.deepEqual([game.page.mines, game.page.advice], [undefined, undefined]);
    });

    it('says how to start again when the pause is over, and still where the mines were', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(0);
      const [, mines] = (await game.blunder()).split('\n');
      await game.shows(`Any dot restarts\n${mines}`, 5100);
      await game.run(50);
      await game.probe(12);
      await game.reason();
      await game.shows(/^Any dot restarts\nTime: [\d.]+ s$/, 5100);
    });

    itHosted('is given up for a new one from the page, and is then not saved', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(0);
      await click(game, 'new');
      assert.deepEqual([game.board.text, game.page.counts, await game.savedGames()], [START, [], []]);
      assert.equal(await game.probe(24), 'E5 Mines near: 0\n20 safe 4 mines');
    });

    itHosted('gives a hint that is provably safe, and is then saved as helped and not ranked', async () => {
      const game = await Minesweeper.atStart();
      await click(game, 'hint');
      assert.equal(game.board.text, START);
      await game.probe(0);
      await game.reason(10);
      await click(game, 'hint');
      const { dot, reason } = game.page.advice;
      assert.ok(game.provablySafe().safe.includes(dot) && reason.length > 10);
      assert.equal(game.board.text, `Hint (unranked)\n${nameOf(dot)} is safe`);
      await game.reason();
      assert.deepEqual(
        [(await game.savedGames())[0].helped, game.standing('minesweeper-game').place],
        [true, undefined],
      );
    });

    itHosted('takes a probe that ends while a hint is being drawn', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(0);
      for (let clickMs = 185; clickMs < 220; clickMs += 3) {
        const [dot] = game.provablySafe().safe;
        game.board.flip(key(dot), 0, 250);
        await game.run(clickMs);
        await click(game, 'hint');
        await game.run(100);
        assert.equal(game.page.counts.at(-1)[0], dot, `with a hint at ${clickMs} ms`);
      }
    });

    itHosted('wakes for a hint, which puts the next sleep off', async () => {
      const game = await Minesweeper.atStart({
        flows: withChanges({ 'minesweeper-play-wait': { seconds: 2 } }),
      });
      await game.probe(0);
      await game.until(() => game.board.isPoweredDown, 2400);
      await click(game, 'hint');
      assert.equal(game.board.text, `Hint (unranked)\n${nameOf(game.page.advice.dot)} is safe`);
      await game.run(1500);
      await click(game, 'hint');
      assertNear(await game.until(() => game.board.isPoweredDown, 2400), 1950, 30);
    });

    it('sleeps when idle, with the magnet on or off; the waking magnet is a probe of the same game', async () => {
      const game = await Minesweeper.atStart({
        flows: withChanges({ 'minesweeper-play-wait': { seconds: 2 } }),
      });
      game.board.flip(key(12), 0, 3000);
      await game.until(() => isDark(game), 2400);
      await game.run(2000);
      assert.ok(isDark(game));
      assert.equal(game.board.isPoweredDown, !game.alone, 'a board alone keeps its clock during a game');
      assert.match(await game.probe(13), /^D3 Mines near: \d\n19 safe 4 mines$/);
      assert.equal(game.board.uno.lcd.glass.backlight, true);
    });

    it("counts the sleep in the game's time, and powers down once the game is over", async () => {
      const game = await Minesweeper.atStart({
        flows: withChanges({ 'minesweeper-play-wait': { seconds: 2 } }),
      });
      await game.probe(12);
      await game.run(10_000);
      assert.ok(isDark(game));
      await game.reason();
      const [{ score }] = await game.savedGames();
      assertNear(score, 15.8, 0.15);
      await game.until(() => game.board.isPoweredDown, 10_000);
    });

    it('loses no probe that begins just before it would sleep', async () => {
      const game = await Minesweeper.atStart({
        flows: withChanges({ 'minesweeper-play-wait': { seconds: 2 } }),
      });
      await game.run(1900);
      assert.match(await game.probe(12), /^C3 Mines near/);
    });

    itHosted('takes probes that come all at once for one game', async () => {
      const game = await Minesweeper.atStart();
      const field = game.node(game.flows.find(({ type }) => type === 'minefield').id);
      for (const msg of [{ payload: 'C3' }, { payload: 'no dot' }, { payload: 'B2' }]) field.receive(msg);
      await game.run(10);
      assert.deepEqual(
        game.page.counts.map(([dot]) => dot),
        [12, 6],
      );
    });

    itHosted('is refused with too many mines', async () => {
      const flows = withChanges({ 'minesweeper-chalkboard': { mineCount: 20 } });
      const arcade = await Arcade.start({
        name: 'minesweeper',
        flows,
        board: new TestBoard(MINESWEEPER_WIRING),
      });
      assert.match(arcade.complaints[0], /^Mines: a 5x5 field takes 1 to \d+ mines/);
    });

    itHosted('is refused with more dots than the encoder has codes, by each of its nodes too', async () => {
      const flows = withChanges({ 'minesweeper-chalkboard': { columns: 6, rows: 6 } });
      const arcade = await Arcade.start({
        name: 'minesweeper',
        flows,
        board: new TestBoard(MINESWEEPER_WIRING),
      });
      const cause = '6x6 is 36 dots, and the board can tell only 32 switches apart';
      assert.deepEqual(
        [...new Set(arcade.complaints)],
        [
          cause,
          `its chalkboard has an error: ${cause}`,
          `Minesweeper > Ready: a clean board > "minefield": its chalkboard has an error: ${cause}`,
        ],
      );
    });
  });

  describe('the menu', () => {
    it('opens at the third touch of one dot in a row, and not for a magnet that stays', async () => {
      const game = await Minesweeper.atStart();
      for (const dot of [12, 12, 6, 12]) await game.probe(dot);
      game.board.flip(key(12), 0, 12_000);
      await game.run(12_100);
      assert.match(game.board.text, /^C3 Mines near/);
      assert.equal(await game.probe(12), MENU);
    });

    it('does not count the touch that has ended a game', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(0);
      await game.blunder();
      await game.run(5200);
      await game.probe(game.lastProbed);
      assert.match(await game.probe(game.lastProbed), /Mines near: 0/);
    });

    it('closes after 5 s with the game kept, and opens again', async () => {
      const game = await Minesweeper.atStart();
      await game.touchThrice(12);
      assertNear(await game.shows(START), 4950, 50);
      await game.run(50);
      assert.equal(await game.touchThrice(12), MENU);
      await game.shows(START);
      await game.run(50);
      assert.match(await game.probe(6), /19 safe/);
    });

    it('gives the game up for a new one at the same dot, and does not save it', async () => {
      const game = await Minesweeper.atStart();
      await game.probe(12);
      await game.touchThrice(6);
      assert.deepEqual([await game.probe(6), await game.savedGames()], [START, []]);
      assert.equal(await game.probe(24), 'E5 Mines near: 0\n20 safe 4 mines');
    });

    it('starts the teaching at another dot, even from switches that are no dots yet', async () => {
      const game = await Minesweeper.atStart();
      await game.touchThrice(30);
      assert.equal(await game.probe(31), 'Teach the dots\nTouch A1');
    });
  });

  describe('teaching', () => {
    const scrambled = (dot) => (dot * 7 + 3) % 32;
    async function teaching() {
      const game = await Minesweeper.atStart();
      game.codeOf = scrambled;
      await teach(game);
      return game;
    }

    it('learns any wiring, and keeps it across a restart', async () => {
      const game = await teaching();
      for (let dot = 0; dot < 25; dot++) {
        assert.equal(game.board.rows[1], `Touch ${nameOf(dot)}`);
        if (!game.alone) assert.equal(game.page.teaching, dot);
        await game.probe(dot);
      }
      await game.shows('All dots learnt');
      await game.shows(START);
      assert.match(await game.probe(8), /^D2 Mines/);

      const restarted = await restart(game);
      restarted.codeOf = scrambled;
      assert.match(await restarted.probe(21), /^B5 Mines/);
    });

    itHosted('teaches one board, and not another of the same key and size', async () => {
      const game = await teaching();
      for (let dot = 0; dot < 25; dot++) await game.probe(dot);
      await game.shows('All dots learnt');
      const flows = withChanges({ 'minesweeper-board': { device: 'second' } });
      const second = await Minesweeper.atStart({ name: 'second', flows });
      assert.match(await second.probe(3), /^D1 Mines/);
    });

    it('notices a doubled switch and goes on, and a dead one and keeps the old map', async () => {
      const game = await teaching();
      for (const dot of [0, 1]) await game.probe(dot);
      assert.equal(await game.probe(0), 'Same as A1!\nTouch C1');
      assert.equal(await game.probe(2), 'Teach the dots\nTouch D1');
      await game.shows('D1 is dead?\nMap not changed', 20_100);
      await game.shows(START);
      game.codeOf = (dot) => dot;
      assert.match(await game.probe(1), /^B1 Mines/);
    });

    for (const [ending, end] of Object.entries({
      ...(target === 'hosted' && { 'is stopped': (game) => click(game, 'stop') }),
      'is stopped by three touches': (game) => game.touchThrice(7),
      'gives up': (game) => game.shows(/is dead/, 20_100),
      async 'is finished'(game) {
        for (let dot = 2; dot < 25; dot++) await game.probe(dot);
      },
    })) {
      it(`keeps a running game when it ${ending}`, async () => {
        const game = await Minesweeper.atStart();
        await game.probe(12);
        await game.probe(6);
        const { counts } = game.page;
        await teach(game);
        for (const dot of [0, 1]) await game.probe(dot);
        await end(game);
        await game.shows(START, 5200);
        await game.run(50);
        assert.deepEqual([game.page.counts, game.page.teaching], [counts, undefined]);
        await game.reason();
        assert.equal(game.standing('minesweeper-game').place, 1);
      });
    }

    itHosted('opens a map of version 1, and refuses a damaged one without touching it', async () => {
      copyFileSync(new URL('../fixtures/dot-maps-v1.json', import.meta.url), MAPS);
      const game = await Minesweeper.atStart();
      assert.match(await game.probe(31), /^A1 Mines/);
      writeFileSync(MAPS, '{"version":1,"ma');
      await game.deploy(game.flows);
      assert.match(game.complaints[0], /dot-maps.json is damaged/);
      assert.equal(readFileSync(MAPS, 'utf8'), '{"version":1,"ma');
    });
  });

  describe('the 7x7 example, with a keypad node in place of the encoder', () => {
    const start = () =>
      Minesweeper.atStart({
        name: 'matrix',
        flows: example('Minesweeper 7x7 with no encoder'),
        board: new TestBoard(MATRIX_WIRING),
      });

    itHosted('is played to the end on its hints', async () => {
      const game = await start();
      assert.equal(await game.probe(48), 'G7 Mines near: 0\n38 safe 10 mines');
      while (game.page.state === 'playing') {
        await click(game, 'hint');
        await game.probe(game.page.advice.dot);
      }
      assert.deepEqual([game.page.state, game.page.mines.length, game.board.shorts], ['cleared', 10, []]);
    });

    it('takes two closed switches for no move, until the magnet is centred', async () => {
      const game = await start();
      await game.probe(0);
      game.board.flip(key(8), 0);
      game.board.flip(key(9), 100, 1000);
      await game.run(900);
      assert.deepEqual([game.board.text, game.page.counts], ['Two dots at once\nCentre magnet', [[0, 0]]]);
      assertNear(await game.shows(/^B2 Mines/), 315, 15);
    });
  });
});
