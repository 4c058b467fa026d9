import { basename } from 'node:path';

export const SCORES_FILE = 'scores.sqlite';

/** SQLite's own words, and what they mean for the user. */
const PROBLEMS: [RegExp, string][] = [
  [/not a database|malformed/i, 'is damaged, and is left as it is; move it away to start a new one'],
  [/is full|ENOSPC|disk I\/O/i, 'cannot be written: the disk is full or failing'],
  [/readonly|unable to open|EROFS|EACCES/i, 'cannot be written: the disk or the folder is read-only'],
  [/locked|busy/i, 'is locked by another program'],
];

export function explain(file: string, error: unknown): string {
  const { message } = error as Error;
  return `${basename(file)} ${PROBLEMS.find(([pattern]) => pattern.test(message))?.[1] ?? message}`;
}
