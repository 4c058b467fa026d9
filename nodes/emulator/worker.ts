import { workerData } from 'node:worker_threads';
import type { WorkerSetup } from './messages.js';
import { Pacer } from './pacer.js';

new Pacer(workerData as WorkerSetup).runForEver();
