import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { alwaysAsking } from '../support/gmb.js';
import { eventually, launch, tempDir } from '../support/launcher.js';
import { watchBoard, watchSocket } from '../support/page-socket.js';
import { savedGames } from '../support/scores.js';

/** Games that start and end by themselves, several a second, each with a score of its own. */
function selfPlaying(firstScore) {
  const quick = { seconds: 0.02 };
  return alwaysAsking(5, {
    'gmb-welcome-wait': quick,
    'gmb-welcome-enter-sleep': { phase: 'go' },
    'gmb-go-score': { action: 'add', points: String(firstScore) },
    'gmb-go-wait': quick,
    'gmb-round-timer': { firstSeconds: 0.1 },
    'gmb-lost-wait': quick,
    'gmb-over-wait': quick,
  });
}

describe('scores, when the process is killed at random moments', () => {
  it('hold every one that had been shown, on the LCD or on the screen', async () => {
    const data = tempDir();
    const shown = new Set();
    for (const [run, waitMs] of fc.sample(fc.noBias(fc.nat(700)), { seed: 4, numRuns: 6 }).entries()) {
      const flows = join(tempDir(), 'flows.json');
      writeFileSync(flows, JSON.stringify(selfPlaying(1000 + run)));
      const started = await launch(['--flows', flows], { data });
      const [board, live] = [
        await watchBoard(started.url),
        await watchSocket(started.url, '/arcade/live?name=gmb'),
      ];
      await eventually(() => live.history.some(({ scene }) => scene === 'final'), 'a final score');
      // Every other kill comes at the very moment that a score is shown.
      if (run % 2) await delay(waitMs);
      await started.stop('SIGKILL');

      for (const { standings, scene } of live.history) if (scene === 'final') shown.add(standings[0].score);
      for (const { view } of board.history) {
        const score = /Final Score (\d{4,})/.exec(String.fromCharCode(...(view?.glass.cells ?? [])))?.[1];
        if (score) shown.add(Number(score));
      }
    }
    const saved = await savedGames(data);
    assert.ok(shown.size >= 6);
    assert.deepEqual(
      [...shown].filter((score) => !saved.some((game) => game.score === score && game.rounds.length === 1)),
      [],
    );
  });
});
