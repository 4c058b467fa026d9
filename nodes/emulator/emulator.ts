import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Device, Port, PortListener } from '../board/device.js';
import { SMALL_HEAP } from '../threads.js';
import { readSketch } from '../board/sketch.js';
import type { BoardView } from '../wiring/view.js';
import type { Command, Report, WorkerSetup } from './messages.js';

/** An emulated UNO in a thread of its own, reached by the same bytes as a real one. */
export class Emulator extends EventEmitter<{ view: [BoardView]; problem: [string] }> implements Device {
  readonly description = 'an emulated UNO';
  private readonly doorbell = new Int32Array(new SharedArrayBuffer(4));
  protected readonly worker: Worker;
  private listener?: PortListener;

  constructor(workerScript = new URL('worker.js', import.meta.url)) {
    super();
    const workerData: WorkerSetup = { program: readSketch(), doorbell: this.doorbell };
    this.worker = new Worker(workerScript, { workerData, resourceLimits: SMALL_HEAP });
    this.worker.on('error', (error) => this.emit('problem', `the emulator failed: ${error.message}`));
    this.worker.on('message', (report: Report) => {
      if (report.type === 'data') this.listener?.onData(Uint8Array.from(report.bytes));
      else if (report.type === 'view') this.emit('view', report.view);
      else if (report.type === 'short') this.emit('problem', report.description);
    });
  }

  send(command: Command): void {
    this.worker.postMessage(command);
    Atomics.add(this.doorbell, 0, 1);
    Atomics.notify(this.doorbell, 0);
  }

  open(listener: PortListener): Promise<Port> {
    this.listener = listener;
    return Promise.resolve({
      write: (bytes) => this.send({ type: 'write', bytes: [...bytes] }),
      close: () => {
        this.listener = undefined;
        return Promise.resolve();
      },
    });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}
