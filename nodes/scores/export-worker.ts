import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { csvOf, openForReading } from './export.js';

const csv = new Uint8Array(await buffer(csvOf(openForReading(workerData as string), { bom: true })));
parentPort?.postMessage(csv, [csv.buffer]);
