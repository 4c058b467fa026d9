import { stringify } from 'csv-stringify/sync';
import type { ScoresDatabase } from './database.js';
import { ISO_TIME } from './schema.js';

const COLUMNS = ['game', 'level', 'score', 'unit', 'name', 'at', 'seed', 'helped', 'rounds'];
/** About a millisecond of work, so that an export holds up neither a save nor a core. */
const ROWS_PER_PAGE = 200;

// One JSON text passes through the binding much quicker than its rows would.
const PAGE = `SELECT max(id) AS lastId, json_group_array(json_array(
    game, level, score, unit, name, ${ISO_TIME}, seed, helped, (SELECT count(*) FROM rounds WHERE game_id = id)
  )) AS json FROM (SELECT * FROM games WHERE id > ? ORDER BY id LIMIT ${ROWS_PER_PAGE})`;

export interface CsvPage {
  text: string;
  /** Null past the last game. */
  lastId: number | null;
}

/** The first page has the header. A name that starts like a formula gets an apostrophe. */
export function csvPage(db: ScoresDatabase | undefined, afterId: number): CsvPage {
  const [{ lastId = null, json = '[]' } = {}] =
    db?.rows<{ lastId: number; json: string }>(PAGE, afterId) ?? [];
  const rows = [...(afterId === 0 ? [COLUMNS] : []), ...(JSON.parse(json) as unknown[][])];
  return { text: stringify(rows, { escape_formulas: true, quoted_match: ';' }), lastId };
}

export async function* csvTexts(
  pageAfter: (id: number) => CsvPage | Promise<CsvPage>,
): AsyncGenerator<string> {
  for (let id: number | null = 0; id !== null;) {
    const page: CsvPage = await pageAfter(id);
    yield page.text;
    id = page.lastId;
  }
}
