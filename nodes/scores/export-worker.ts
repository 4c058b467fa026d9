import { constants, setPriority } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { csvOf, openForReading } from './export.js';

// An export must not take a core from a game. Only on Linux is a priority the thread's own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const csv = new Uint8Array(await buffer(csvOf(openForReading(workerData as string), { bom: true })));
parentPort?.postMessage(csv, [csv.buffer]);
