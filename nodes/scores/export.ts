import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { ScoresDatabase } from './database.js';

const FIELDS = `game, level, score, unit, name, strftime('%Y-%m-%dT%H:%M:%fZ', at / 1000.0, 'unixepoch') AS at`;
const CSV_COLUMNS = ['game', 'level', 'score', 'unit', 'name', 'at', 'seed', 'helped', 'rounds'];
const ROWS_PER_CHUNK = 500;

const CSV_ROWS = `SELECT ${FIELDS}, seed, helped, (SELECT count(*) FROM rounds WHERE game_id = id) AS rounds
  FROM games ORDER BY id`;

// SQLite writes the JSON itself: a million rounds take too long to pass through the binding one by one.
const JSON_ROWS = `SELECT json_object(
    'id', id, 'game', game, 'level', level, 'score', score, 'unit', unit, 'name', name, 'at', at, 'seed', seed,
    'helped', json(iif(helped, 'true', 'false')),
    'rounds', (SELECT json_group_array(json_object(
      'number', number, 'allowedMs', allowed_ms, 'takenMs', taken_ms, 'answer', answer,
      'won', json(iif(won, 'true', 'false')))) FROM rounds WHERE game_id = id)
  ) AS json FROM (SELECT id, ${FIELDS}, seed, helped FROM games ORDER BY id)`;

/** Reading creates no file, and holds up no game that is being saved. */
export function openForReading(file: string): ScoresDatabase | undefined {
  return existsSync(file) ? new ScoresDatabase(file, { checks: false }) : undefined;
}

function* jsonChunks(rows: Iterable<{ json: string }>): Generator<string> {
  let chunk = '[';
  let count = 0;
  for (const { json } of rows) {
    chunk += `${count++ ? ',' : ''}\n${json}`;
    if (count % ROWS_PER_CHUNK > 0) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n]\n`;
}

export function jsonOf(db: ScoresDatabase | undefined): Readable {
  return Readable.from(jsonChunks(db?.iterate(JSON_ROWS) ?? []));
}

/** A name that starts like a formula gets an apostrophe. With a BOM, Excel reads accents right. */
export function csvOf(db: ScoresDatabase | undefined, { bom = false } = {}): Readable {
  const csv = stringify({
    header: true,
    columns: CSV_COLUMNS,
    escape_formulas: true,
    quoted_match: ';',
    bom,
  });
  return Readable.from(db?.iterate(CSV_ROWS) ?? [])
    .on('error', (error) => csv.destroy(error))
    .pipe(csv);
}
