import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker, type MessagePort } from 'node:worker_threads';
import { readSketch } from '../board/sketch.js';
import { SMALL_HEAP } from '../small-heap.js';
import type { WorkerSetup } from './messages.js';

/** Node-RED keeps a core. */
const MOST_THREADS = Math.max(1, availableParallelism() - 1);

/** A worker, and the boards that it runs. */
export class Thread extends EventEmitter<{ failed: [Error] }> {
  boardCount = 0;
  private readonly doorbell = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;

  constructor(script: URL) {
    super();
    this.setMaxListeners(0);
    const workerData: WorkerSetup = { program: readSketch(), doorbell: this.doorbell };
    this.worker = new Worker(script, { workerData, resourceLimits: SMALL_HEAP });
    this.worker.on('error', (error) => this.emit('failed', error));
  }

  /** Powers up a board that speaks on this port. */
  add(port: MessagePort): void {
    this.boardCount++;
    this.worker.postMessage(port, [port]);
    this.ring();
  }

  /** Must follow whatever is posted to the worker, which has no event loop. */
  ring(): void {
    Atomics.add(this.doorbell, 0, 1);
    Atomics.notify(this.doorbell, 0);
  }

  async release(): Promise<void> {
    if (--this.boardCount === 0) await this.worker.terminate();
  }
}

/** Each thread costs memory and compiles the core anew, so boards share them once every spare core has one. */
export class Threads {
  private threads: Thread[] = [];

  constructor(private readonly script = new URL('worker.js', import.meta.url)) {}

  /** The thread for one more board. */
  take(): Thread {
    this.threads = this.threads.filter(({ boardCount }) => boardCount > 0);
    if (this.threads.length < MOST_THREADS) this.threads.push(new Thread(this.script));
    return this.threads.reduce((idlest, thread) => (thread.boardCount < idlest.boardCount ? thread : idlest));
  }
}
