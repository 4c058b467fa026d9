import { Worker } from 'node:worker_threads';
import { SMALL_HEAP } from '../small-heap.js';
import type { ArgumentsOf, Queries } from './queries.js';
import type { Question, Reply } from './worker.js';

/** The scores file, from the main thread. Questions are answered in order; a refusal is a message for the user. */
export class Store {
  private worker?: Worker;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor(readonly file: string) {}

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  async ask<Name extends keyof Queries>(
    name: Name,
    ...args: ArgumentsOf<Name>
  ): Promise<ReturnType<Queries[Name]>> {
    (this.worker ??= this.startWorker()).postMessage({ name, args } satisfies Question);
    const reply = await new Promise<Reply>((resolve) => this.waiting.push(resolve));
    if (reply.problem !== undefined) throw new Error(reply.problem);
    return reply.value as ReturnType<Queries[Name]>;
  }

  async close(): Promise<void> {
    if (!this.worker) return;
    await this.ask('checkpoint').catch(() => undefined);
    await this.worker?.terminate();
  }

  private startWorker(): Worker {
    let problem = 'the scores were closed';
    return new Worker(new URL('worker.js', import.meta.url), {
      workerData: this.file,
      resourceLimits: SMALL_HEAP,
    })
      .on('message', (reply: Reply) => this.waiting.shift()?.(reply))
      .on('error', ({ message }) => (problem = `the database failed: ${message}`))
      .on('exit', () => {
        this.worker = undefined;
        for (const answer of this.waiting.splice(0)) answer({ problem });
      });
  }
}
