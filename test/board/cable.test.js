// The launcher, the real serialport package and a pseudo-terminal, in real time.

import assert from 'node:assert/strict';
import { readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { eventually, launch } from '../support/launcher.js';
import { PtyBoard } from '../support/live-board.js';
import { describeWith } from '../support/tools.js';

describeWith(['socat'], 'a board on a serial port', () => {
  let board;
  let started;
  beforeEach(async () => {
    board = await new PtyBoard().plugIn();
    started = await launch(['--board', `gmb=${board.path}`, '--seed', '3']);
  });
  afterEach(() => Promise.all([started.stop('SIGKILL'), board.unplug()]));

  it('plays a game, and Ctrl-C leaves the LEDs off and the port closed', async () => {
    await board.shows(/^Welcome to GMB!\nPress B1 to Start\nLevel 1$/);
    board.tap(2);
    for (const score of [1, 2]) {
      board.answer(await board.roundNumber());
      await board.shows(new RegExp(`^GOOD! Score: ${score}$`));
    }
    board.answer(~(await board.roundNumber()) & 15);
    await board.shows(/^Game Over\nFinal Score 2$/);
    await board.shows(/^Welcome/);
    await eventually(() => board.view.brightness[9] > 0.5, 'LS');

    const descriptors = `/proc/${started.child.pid}/fd`;
    const files = readdirSync(descriptors).map((fd) => readlinkSync(`${descriptors}/${fd}`));
    assert.ok(files.includes(realpathSync(board.path)));
    const { code, stderr } = await started.stop('SIGINT');
    assert.deepEqual([code, stderr], [0, '']);
    await board.shows(/^Waiting for host$/, 2000);
    assert.deepEqual(board.view.brightness, Array(20).fill(0));
  }).timeout(60_000);
});
