import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { Board } from '../../dist/engine/board.js';
import { Emulator } from '../../dist/emulator/emulator.js';
import { eventually } from '../support/launcher.js';

describe('an emulated board that is stopped, in real time', () => {
  it('runs no instruction, and goes on from where it stood', async () => {
    const board = new Board(new Emulator());
    const { link } = board;
    const problems = [];
    const brightness = () => board.snapshot.view?.brightness[9];
    try {
      board.watch(() => undefined);
      link.pins.claim('test', [[9, 'pwm']]);
      link.write(9, 0, 2000);
      await eventually(() => link.isUp && brightness() > 0, 'the pulse');
      link.on('problem', (problem) => problems.push(problem));
      link.schedule.hold();
      board.setStopped(true);
      // The emulator takes its commands in order, so this one shows that it has stopped.
      board.touch({ type: 'turn', pin: 14, value: 5 });
      await eventually(() => board.snapshot.view.turned[14] === 5, 'the stop');
      const stood = [brightness(), link.schedule.clock.nowMs];
      await delay(900);
      assert.deepEqual([brightness(), link.schedule.clock.nowMs], stood);
      board.setStopped(false);
      link.schedule.release();
      await eventually(() => brightness() !== stood[0], 'the pulse to go on');
      assert.deepEqual(problems, []);
    } finally {
      await board.close();
    }
  });
});
