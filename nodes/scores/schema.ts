/** "ARCA", in SQLite's header. */
export const APPLICATION_ID = 0x41524341;

/** A game's time, as exports give it. */
export const ISO_TIME = `strftime('%Y-%m-%dT%H:%M:%fZ', at / 1000.0, 'unixepoch')`;

/** Entry n takes a file from version n to n + 1. A released entry never changes. */
export const MIGRATIONS = [
  `
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,
    score NUMERIC NOT NULL,
    unit TEXT NOT NULL,
    merit NUMERIC, -- higher is better; NULL keeps a game off the leaderboards
    helped INTEGER NOT NULL,
    name TEXT,
    seed INTEGER NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL
  );
  CREATE INDEX best_ever ON games (game, level, merit DESC) WHERE merit IS NOT NULL;
  CREATE INDEX best_of_day ON games (game, day, level, merit DESC) WHERE merit IS NOT NULL;
  CREATE INDEX by_day ON games (game, day);

  CREATE TABLE rounds (
    game_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    number INTEGER NOT NULL,
    allowed_ms INTEGER NOT NULL,
    taken_ms INTEGER NOT NULL,
    answer INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (game_id, position)
  ) WITHOUT ROWID;

  -- Running sums, so that the charts need not read a million rounds.
  CREATE TABLE number_totals (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    winning_ms INTEGER NOT NULL,
    PRIMARY KEY (game, day, number)
  ) WITHOUT ROWID;

  CREATE TRIGGER count_round AFTER INSERT ON rounds BEGIN
    INSERT INTO number_totals SELECT game, day, new.number, 1, new.won, new.won * new.taken_ms
      FROM games WHERE id = new.game_id
      ON CONFLICT DO UPDATE SET
        rounds = rounds + 1, wins = wins + excluded.wins, winning_ms = winning_ms + excluded.winning_ms;
  END;
  CREATE TRIGGER uncount_round AFTER DELETE ON rounds BEGIN
    UPDATE number_totals
      SET rounds = rounds - 1, wins = wins - old.won, winning_ms = winning_ms - old.won * old.taken_ms
      WHERE (game, day) = (SELECT game, day FROM games WHERE id = old.game_id) AND number = old.number;
  END;
  CREATE TRIGGER remove_rounds BEFORE DELETE ON games BEGIN
    DELETE FROM rounds WHERE game_id = old.id;
  END;
  `,
];
