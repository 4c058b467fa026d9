// npm run soak [-- SEED]            10,000 rounds and 200 games of each other, on virtual time
// npm run soak -- --minutes 30      all three games at once through the launcher, in real time

import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { residentMB } from '../bench/processes.js';
import { launch } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { savedGames } from '../support/scores.js';
import { soakBinary, soakMastermind, soakMinesweeper, vitals } from './bots.js';

const MOST_HEAP_GROWTH_MB = 5;

async function onVirtualTime(seed) {
  for (const [soak, size] of [
    [soakBinary, 10_000],
    [soakMastermind, 200],
    [soakMinesweeper, 200],
  ]) {
    const samples = [];
    const games = await soak(
      size,
      seed,
      (arcade, played) => played >= size / 10 && samples.push(vitals(arcade)),
    );
    const [first, last] = [samples[0], samples.at(-1)];
    console.log(
      `${soak.name}: ${games} games; heap ${first.heapMB.toFixed(1)} to ${last.heapMB.toFixed(1)} MB; listeners ${first.listeners} to ${last.listeners}`,
    );
    assert.ok(last.listeners === first.listeners && last.heapMB - first.heapMB < MOST_HEAP_GROWTH_MB);
  }
}

async function inRealTime(minutes) {
  const started = await launch();
  const endMs = performance.now() + minutes * 60_000;
  const finalScores = [];
  const plays = {
    async gmb(player, count) {
      const rounds = 1 + (count % 12);
      assert.equal(await player.playBinary(rounds), rounds);
      // Left alone, the next round is lost, unless it asks for 0.
      finalScores.push(Number((await player.reads(/Final Score (\d+)/, 60_000))[1]));
      assert.ok([rounds, rounds + 1].includes(finalScores.at(-1)), `${rounds} won, but "${player.text}"`);
    },
    async mastermind(player, count) {
      const secret = String((count * 7919) % 10_000).padStart(4, '0');
      assert.equal(await player.playMastermind(secret), secret);
    },
    minesweeper: async (player) => assert.equal(await player.playMinesweeper(), 'cleared'),
  };
  const memory = [];
  setInterval(() => memory.push(Math.round(residentMB(started.child.pid))), minutes * 6000);
  const counts = await Promise.all(
    Object.entries(plays).map(async ([name, play]) => {
      const player = await PagePlayer.at(started.url, name);
      let count = 0;
      for (; performance.now() < endMs; player.board.history.length = 0) await play(player, count++);
      return count;
    }),
  );
  const saved = await savedGames(started.data);
  console.log(`games ${counts.join(', ')}; resident MB at each tenth of the run: ${memory.join(' ')}`);
  assert.deepEqual(
    Object.keys(plays).map((name) => saved.filter(({ game }) => game === name).length),
    counts,
  );
  assert.deepEqual(
    saved.filter(({ game }) => game === 'gmb').map(({ score }) => score),
    finalScores,
  );
  assert.equal(started.stderr, '');
}

const { values, positionals } = parseArgs({
  options: { minutes: { type: 'string' } },
  allowPositionals: true,
});
await (values.minutes ? inRealTime(Number(values.minutes)) : onVirtualTime(Number(positionals[0] ?? 1)));
console.log('The soak has passed.');
process.exit(0);
