import { dayOf, LEADERBOARD_SIZE } from '../rules/results.js';
import type { Entry, Leaderboard, NumberStats, Result, Standing, Stats } from '../rules/results.js';
import { csvPage } from './csv.js';
import type { ScoresDatabase } from './database.js';

const MAX_CHART_GAMES = 500;
const MAX_CHART_NUMBERS = 64;
const MAX_LEVELS = 20;

/** Of equal scores the earlier ranks first. */
function best(db: ScoresDatabase, game: string, level: number, day?: string): (Entry & { unit: string })[] {
  return db.rows(
    `SELECT id, name, score, unit, at FROM games
      WHERE game = ? AND level = ? ${day ? 'AND day = ?' : ''} AND merit IS NOT NULL
      ORDER BY merit DESC, id LIMIT ${LEADERBOARD_SIZE}`,
    ...[game, level, ...(day ? [day] : [])],
  );
}

function numberStats(db: ScoresDatabase, game: string, day?: string): NumberStats[] {
  return db.rows(
    `SELECT number, sum(rounds) AS rounds, sum(rounds - wins) AS misses, sum(winning_ms) / sum(wins) AS meanMs
      FROM number_totals WHERE game = ?1 AND (?2 IS NULL OR day = ?2) AND rounds > 0
      GROUP BY number ORDER BY number LIMIT ${MAX_CHART_NUMBERS}`,
    game,
    day ?? null,
  );
}

/** Must be called inside a transaction. */
export function insertGame(db: ScoresDatabase, result: Result): number {
  const { game, level, score, unit, seed, at } = result;
  const merit = result.counts ? score * (result.better === 'higher' ? 1 : -1) : null;
  const { lastInsertRowid } = db.run(
    'INSERT INTO games (game, level, score, unit, merit, helped, seed, at, day) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[game, level, score, unit, merit, Number(result.helped), seed, at, dayOf(at)],
  );
  result.rounds.forEach(({ number, allowedMs, takenMs, answer, won }, index) => {
    db.run(
      'INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)',
      lastInsertRowid,
      index + 1,
      number,
      allowedMs,
      takenMs,
      answer,
      Number(won),
    );
  });
  return Number(lastInsertRowid);
}

/** What can be asked of the scores file. */
export const QUERIES = {
  open: (): void => undefined,

  checkpoint: (db: ScoresDatabase): void => db.checkpoint(),

  csvPage,

  save: (db: ScoresDatabase, result: Result): Standing =>
    db.transaction(() => {
      const { game, level, score } = result;
      const id = insertGame(db, result);
      const place = 1 + best(db, game, level, dayOf(result.at)).findIndex((entry) => entry.id === id);
      return { id, level, score, place: place || undefined, isRecord: best(db, game, level)[0]?.id === id };
    }),

  rename: (db: ScoresDatabase, id: number, name: string): boolean =>
    db.run('UPDATE games SET name = ? WHERE id = ?', name, id).changes > 0,

  /** One game by its id, or every game of a level. Returns the backup's name. */
  remove: (db: ScoresDatabase, game: string, by: 'id' | 'level', value: number): string => {
    const backup = db.backUp();
    db.run(`DELETE FROM games WHERE game = ? AND ${by === 'id' ? 'id' : 'level'} = ?`, game, value);
    return backup;
  },

  leaderboards: (db: ScoresDatabase, game: string, day: string): Leaderboard[] => {
    const boards: Leaderboard[] = [];
    // One seek for each level, where DISTINCT would read the whole index.
    const levelAfter = (level: number): number | undefined =>
      db.rows<{ level: number }>(
        'SELECT level FROM games WHERE game = ? AND level > ? AND merit IS NOT NULL ORDER BY level LIMIT 1',
        ...[game, level],
      )[0]?.level;
    for (
      let level = levelAfter(-1);
      level !== undefined && boards.length < MAX_LEVELS;
      level = levelAfter(level)
    ) {
      const allTime = best(db, game, level);
      boards.push({ level, unit: allTime[0]?.unit ?? '', today: best(db, game, level, day), allTime });
    }
    return boards;
  },

  stats: (db: ScoresDatabase, game: string, day: string): Stats => ({
    today: numberStats(db, game, day),
    allTime: numberStats(db, game),
    gamesToday: db.rows(
      `SELECT at, score, level FROM games WHERE game = ? AND day = ? ORDER BY id DESC LIMIT ${MAX_CHART_GAMES}`,
      ...[game, day],
    ),
  }),
};

export type Queries = typeof QUERIES;
export type ArgumentsOf<Name extends keyof Queries> =
  Parameters<Queries[Name]> extends [unknown, ...infer Rest] ? Rest : [];
