import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flowOf } from '../../dist/engine/catalogue.js';
import { rulesOf } from '../../dist/engine/rules.js';
import { SHIPPED_FLOWS } from '../../dist/paths.js';
import { ScoresDatabase } from '../../dist/scores/database.js';
import { insertGame, rename } from '../../dist/scores/games.js';
import { dayOf } from '../../dist/scores/results.js';
import { MIGRATIONS } from '../../dist/scores/schema.js';
import { arcade, tempDir } from './launcher.js';

const SHIPPED = JSON.parse(readFileSync(SHIPPED_FLOWS, 'utf8'));
const known = new Map();

/** The rules that the game with this key has in these flows. */
export function rulesIn(flows, key = 'gmb') {
  const game = flows.find((node) => node.type === 'game' && node.key === key);
  return rulesOf(flowOf(flows), game?.id, game?.firstPhase);
}

export function shippedRules(key = 'gmb') {
  if (!known.has(key)) known.set(key, rulesIn(SHIPPED, key));
  return known.get(key);
}

export const round = (number, won = true, takenMs = 1000) => ({
  number,
  allowedMs: 8000,
  takenMs,
  answer: won ? number : 0,
  won,
});

export function result(score, others = {}) {
  return {
    game: 'gmb',
    rules: shippedRules(others.game ?? 'gmb'),
    level: 1,
    score,
    unit: 'points',
    better: 'higher',
    counts: true,
    helped: false,
    unfinished: false,
    seed: 1,
    at: Date.now(),
    rounds: [],
    ...others,
  };
}

/** A data folder whose scores file holds these results, each perhaps with a `name`. */
export function dataWith(results, data = tempDir()) {
  const db = new ScoresDatabase(join(data, 'scores.sqlite'));
  db.transaction(() => {
    for (const each of results) {
      const id = insertGame(db, each);
      if (each.name) rename(db, id, each.name);
    }
  });
  db.close();
  return data;
}

/** The same in format 1, with its latest games still in the log, as after a power cut. */
export function version1With(results) {
  const [live, data] = [join(tempDir(), 'scores.sqlite'), tempDir()];
  const db = new ScoresDatabase(live, { migrations: MIGRATIONS.slice(0, 1) });
  db.rows('PRAGMA journal_mode = WAL');
  db.transaction(() => {
    for (const { game, level, score, unit, better, counts, at, rounds } of results) {
      const id = db.insert(
        'INSERT INTO games (game, level, score, unit, merit, helped, seed, at, day) VALUES (?, ?, ?, ?, ?, 0, 1, ?, ?)',
        ...[game, level, score, unit, counts ? score * (better === 'higher' ? 1 : -1) : null, at, dayOf(at)],
      );
      for (const [index, { number, allowedMs, takenMs, answer, won }] of rounds.entries())
        db.run(
          'INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)',
          id,
          index + 1,
          number,
          allowedMs,
          takenMs,
          answer,
          +won,
        );
    }
  });
  for (const suffix of ['', '-wal']) copyFileSync(live + suffix, join(data, `scores.sqlite${suffix}`));
  db.close();
  return data;
}

/** Made-up games, the newest now: slower and less sure the more bits a number has. */
export function* madeUpGames(count, spacingMs) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (let index = 0; index < count; index++) {
    const level = 1 + Math.floor(random() * 4);
    const rounds = [];
    while (rounds.at(-1)?.won !== false) {
      const number = Math.floor(random() * 16);
      const bits = number.toString(2).replaceAll('0', '').length;
      rounds.push(
        round(
          number,
          random() > 0.01 * level * (1 + bits) + 0.004 * rounds.length,
          Math.round(700 + 450 * bits + 600 * random()),
        ),
      );
    }
    const name =
      random() < 0.8
        ? Array.from({ length: 3 }, () => String.fromCharCode(65 + random() * 26)).join('')
        : undefined;
    yield result(rounds.length - 1, {
      level,
      rounds,
      name,
      counts: rounds.length > 1,
      at: Date.now() - (count - index) * spacingMs,
    });
  }
}

export async function savedGames(data) {
  const { stdout, stderr } = await arcade(['scores', '--json', '--data', data]).exited;
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}
