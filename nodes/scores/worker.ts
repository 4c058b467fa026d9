// Owns the scores file, so that a slow SD card stalls this thread and not a round.

import { parentPort, workerData } from 'node:worker_threads';
import { ScoresDatabase } from './database.js';
import { explain } from './file.js';
import { QUERIES, type Queries } from './queries.js';

export interface Question {
  name: keyof Queries;
  args: unknown[];
}

export type Reply = { value: unknown; problem?: undefined } | { problem: string };

const file = workerData as string;
let db: ScoresDatabase | undefined;

function reply({ name, args }: Question): Reply {
  try {
    // A file that failed to open is tried again, since the user may have mended or moved it.
    db ??= new ScoresDatabase(file);
    return { value: (QUERIES[name] as (...all: unknown[]) => unknown)(db, ...args) };
  } catch (error) {
    return { problem: explain(file, error) };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(reply(question)));
