import assert from 'node:assert/strict';
import { LONE_GAMES, soakAlone } from './alone.js';
import { soakBinary, soakMastermind, soakMinesweeper, vitals } from './bots.js';

describe('a short soak, with faults', () => {
  for (const [title, soak, size] of [
    ['Give Me the Binary', soakBinary, 120],
    ['Mastermind', soakMastermind, 12],
    ['Minesweeper', soakMinesweeper, 6],
  ]) {
    it(`of ${title} gives no wrong verdict, loses no score and gains no listener`, async () => {
      const listeners = new Set();
      assert.ok((await soak(size, 1, (arcade) => listeners.add(vitals(arcade).listeners))) >= 5);
      assert.equal(listeners.size, 1);
    }).timeout(90_000);
  }

  for (const name of Object.keys(LONE_GAMES))
    it(`of ${name} alone gives no wrong verdict, and loses and doubles no score when the power goes`, async () => {
      const { cutsInSaving, cutsInHandOver } = await soakAlone(name, 3, 1);
      assert.ok(cutsInSaving > 0 && cutsInHandOver > 0);
    }).timeout(90_000);
});
