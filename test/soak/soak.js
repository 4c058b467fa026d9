// npm run soak [-- SEED]            on virtual time: hosted, 10,000 rounds and 200 games of each other;
//                                   then 200 games of each alone
// npm run soak -- --only alone      or hosted; --percent 10 plays a tenth as much
// npm run soak -- --minutes 30      all three games at once through the launcher, in real time

import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { residentMB } from '../bench/processes.js';
import { launch } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { savedGames } from '../support/scores.js';
import { LONE_GAMES, soakAlone } from './alone.js';
import { soakBinary, soakMastermind, soakMinesweeper, vitals } from './bots.js';

const MOST_HEAP_GROWTH_MB = 5;

async function hosted(seed, share) {
  for (const [soak, size] of [
    [soakBinary, share(10_000)],
    [soakMastermind, share(200)],
    [soakMinesweeper, share(200)],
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

async function alone(seed, share) {
  for (const name of Object.keys(LONE_GAMES))
    console.log(`${name} alone:`, await soakAlone(name, share(200), seed));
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
  options: {
    minutes: { type: 'string' },
    only: { type: 'string' },
    percent: { type: 'string', default: '100' },
  },
  allowPositionals: true,
});
const share = (size) => Math.ceil((size * Number(values.percent)) / 100);
const soaks = [hosted, alone].filter(({ name }) => name === (values.only ?? name));
assert.ok(soaks.length > 0 && share(100) > 0, '--only takes hosted or alone, and --percent a number above 0');
if (values.minutes) await inRealTime(Number(values.minutes));
else for (const soak of soaks) await soak(Number(positionals[0] ?? 1), share);
console.log('The soak has passed.');
process.exit(0);
