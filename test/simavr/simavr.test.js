// The real commands, serialport and the committed hex, on a second emulator that knows nothing of ours.
// These tests see only what a user sees. They wait for things to happen, and time only what the board times.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flashBoard } from '../../dist/board/flasher.js';
import { edited, shippedFlows } from '../support/arcade.js';
import { deploy } from '../support/browser.js';
import { arcade, eventually, launch, tempDir } from '../support/launcher.js';
import { savedGames } from '../support/scores.js';
import { describeWith } from '../support/tools.js';
import { FIVE_VOLTS, OLD_BOOTLOADER, OPTIBOOT, SIMAVR_PACKAGES, SimavrBoard } from './simavr-board.js';

const BUTTONS = [2, 3, 4, 5];
const GREENS = [13, 12, 11, 10];
const RED = 9;
const KEYS = '123A456B789C*0#D';
const KEY_ROWS = [9, 8, 7, 6];
const KEY_COLUMNS = [5, 4, 3, 2];
const SPEAKER = 10;
const AN_HOUR = { seconds: 3600 };

const greensOf = ({ percentLit }) => GREENS.map((pin) => percentLit[pin] / 100).join('');

describeWith(SIMAVR_PACKAGES, 'a blank chip on simavr', function () {
  this.timeout(240_000);
  let board;
  let started;
  let data;
  beforeEach(() => {
    [board, data] = [new SimavrBoard(), tempDir()];
  });
  afterEach(() => Promise.all([started?.stop('SIGKILL'), board.unplug()]));

  async function flash(name) {
    const { code, stdout, stderr } = await arcade(['flash', name, board.path, '--data', data]).exited;
    assert.deepEqual([code, stderr], [0, '']);
    assert.match(stdout, /Written and verified/);
  }

  /** The arcade is not told the port: it must remember the board from the flashing. */
  async function flashAndStart(name, flows) {
    await flash(name);
    const file = join(tempDir(), 'flows.json');
    writeFileSync(file, JSON.stringify(flows));
    started = await launch(['--flows', file, '--seed', '3'], { data });
  }

  async function startGmb(changes, bootloader = OPTIBOOT) {
    await board.plugIn(bootloader, { columns: 20, rows: 4 });
    for (const pin of BUTTONS) board.tell('pull-down', pin);
    await flashAndStart('gmb', edited({ 'gmb-welcome-wait': AN_HOUR, ...changes }));
    await board.shows(/^Welcome to GMB!\nPress B1 to Start\n\nLevel 1$/);
  }

  async function startMastermind(changes) {
    await board.plugIn(OPTIBOOT, { columns: 16, rows: 2 });
    board.tell('listen', SPEAKER);
    await flashAndStart(
      'mastermind',
      edited({ 'mastermind-menu-wait': AN_HOUR, ...changes }, shippedFlows('mastermind')),
    );
    await board.shows(/^A: You guess\nB: I guess$/);
  }

  const press = (button) => board.tap(BUTTONS[button - 1], FIVE_VOLTS);

  async function type(keys) {
    for (const key of keys)
      await board.tap(KEY_ROWS[KEYS.indexOf(key) >> 2], KEY_COLUMNS[KEYS.indexOf(key) % 4]);
  }

  for (const [name, bootloader] of [
    ['optiboot', OPTIBOOT],
    ["a Nano's old bootloader", OLD_BOOTLOADER],
  ]) {
    it(`is flashed through ${name}, and plays Give Me the Binary to the saved score`, async () => {
      // At level 3 the rounds have an hour, 36 s and half a second: two to win at leisure, and one to lose.
      await startGmb(
        {
          'gmb-round-timer': { firstSeconds: 3600 },
          'gmb-inputs-difficulty': { factor3: 0.99 },
          'gmb-draw-pick': { from: 1 },
        },
        bootloader,
      );
      await board.looks(({ percentLit }) => percentLit[RED] > 20 && percentLit[RED] < 80);
      board.tell('millivolts', 0, 3100);
      await board.shows(/Level 3$/);
      await press(1);
      await board.shows(/^Go!$/);

      const numbers = [];
      for (const score of [1, 2]) {
        // The bar is drawn after the last digit.
        numbers.push(Number((await board.shows(/^Number: (\d+)\n+█/))[1]));
        const bits = numbers.at(-1).toString(2).padStart(4, '0');
        for (const [index, bit] of [...bits].entries()) if (bit === '1') await press(index + 1);
        await board.looks((view) => greensOf(view) === bits, `the LEDs to show ${bits}`);
        await board.shows(new RegExp(`^GOOD! Score: ${score}$`));
      }
      await board.looks(({ percentLit }) => percentLit[RED] === 100);
      await board.shows(/^Game Over\nFinal Score 2$/m);

      assert.equal((await started.stop()).code, 0);
      await board.shows(/^Waiting for host$/);
      const [game, ...others] = await savedGames(data);
      assert.deepEqual([game.game, game.level, game.score, others], ['gmb', 3, 2, []]);
      assert.deepEqual(
        game.rounds.map(({ won }) => won),
        [true, true, false],
      );
      assert.deepEqual(
        game.rounds.slice(0, 2).map(({ number }) => number),
        numbers,
      );
    });
  }

  it('is flashed again over a running sketch, which speaks at the speed of the old bootloader', async () => {
    await startGmb({}, OLD_BOOTLOADER);
    await started.stop();
    await board.shows(/^Waiting for host$/);
    await flash('gmb');
  });

  it('is not given a sketch that would overwrite the old bootloader', async () => {
    await board.plugIn(OLD_BOOTLOADER, { columns: 16, rows: 2 });
    await assert.rejects(
      flashBoard(board.path, Buffer.alloc(30_721), () => assert.fail('a page was written')),
      /the sketch has 30721 bytes, and its bootloader leaves room for 30720$/,
    );
  });

  it('powers down in the dark, and wakes on a button and on a deploy', async () => {
    const isAsleep = ({ isPoweredDown, isLit, percentLit }) =>
      isPoweredDown && !isLit && !percentLit.some(Boolean);
    const isWelcoming = ({ isPoweredDown, isLit, text }) => !isPoweredDown && isLit && /^Welcome/.test(text);
    await startGmb({ 'gmb-welcome-wait': { seconds: 3 } });
    await board.looks(isAsleep);
    await press(1);
    await board.looks(isWelcoming);
    await board.looks(isAsleep);
    assert.ok(!board.views.some(({ text }) => /^Go!/.test(text)), 'the waking press started a game');

    await deploy(started.url, edited({ 'gmb-welcome-wait': AN_HOUR }));
    await board.looks(isWelcoming);
    await board.looks(({ percentLit }) => percentLit[RED] > 50);
    await press(1);
    await board.shows(/^Go!$/);
  });

  it('draws again on an LCD that has lost its power', async () => {
    await startGmb();
    board.tell('interrupt-lcd-power');
    await board.shows(/^$/);
    await board.shows(/^Welcome to GMB!\nPress B1 to Start\n\nLevel 1$/);
  });

  it("reads every key of Mastermind's keypad", async () => {
    await startMastermind({ 'mastermind-you-pick': { from: 1123, to: 1123 } });
    for (const [keys, screen] of [
      ['A', /^Find my number\nTry 1: ____$/],
      ['4567#', /^4567 Ex:0 Near:0\nTry 2: ____$/],
      ['8905*1#', /^8901 Ex:0 Near:1\nTry 3: ____$/],
      ['C', /^Turn \d of 2\n\d{4} Ex:0 Near:\d$/],
      ['1123#', /^Right! 1123\nTries: 3$/],
      ['D', /^A: You guess/],
      ['B', /^Is it \d{4}\?/],
    ]) {
      await type(keys);
      await board.shows(screen);
    }
  });

  it('sounds a note at its pitch and for its length', async () => {
    // A note sounds for nine tenths of its time.
    await startMastermind({ 'mastermind-inputs-click': { tune: 'A4:500' } });
    await type('5');
    await eventually(() => board.edgesMs.length > 0, 'a sound', 60_000);
    await board.wait(1000);
    const { edgesMs } = board;
    const ms = edgesMs.at(-1) - edgesMs[0];
    const hz = (500 * (edgesMs.length - 1)) / ms;
    assert.ok(Math.abs(hz - 440) < 4.4, `${hz} Hz`);
    assert.ok(Math.abs(ms - 450) < 5, `${ms} ms`);
    assert.equal(board.view.percentLit[SPEAKER], 0);
  });
});
