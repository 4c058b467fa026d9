import { existsSync } from 'node:fs';
import { ScoresDatabase } from './database.js';
import { ISO_TIME } from './schema.js';

const ROWS_PER_CHUNK = 500;

// SQLite writes the JSON itself: a million rounds take too long to pass through the binding one by one.
const JSON_ROWS = `SELECT json_object(
    'id', id, 'game', game, 'level', level, 'score', score, 'unit', unit, 'name', name, 'at', ${ISO_TIME},
    'seed', seed, 'helped', json(iif(helped, 'true', 'false')),
    'rounds', (SELECT json_group_array(json_object(
      'number', number, 'allowedMs', allowed_ms, 'takenMs', taken_ms, 'answer', answer,
      'won', json(iif(won, 'true', 'false')))) FROM rounds WHERE game_id = id)
  ) AS json FROM games ORDER BY id`;

/** Reading creates no file, and holds up no game that is being saved. */
export function openForReading(file: string): ScoresDatabase | undefined {
  return existsSync(file) ? new ScoresDatabase(file, { checks: false }) : undefined;
}

export function* jsonTexts(db: ScoresDatabase | undefined): Generator<string> {
  let chunk = '[';
  let count = 0;
  for (const { json } of db?.iterate<{ json: string }>(JSON_ROWS) ?? []) {
    chunk += `${count++ ? ',' : ''}\n${json}`;
    if (count % ROWS_PER_CHUNK > 0) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n]\n`;
}
