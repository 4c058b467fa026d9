import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import type { WorkerSetup } from './messages.js';
import type { Pacer } from './pacer.js';
import { warmUp } from './warm-up.js';

/** The life of an emulator's thread. Atomics.wait wakes within 0.1 ms, which a timer would not. */
export function paceForEver(BoardPacer: typeof Pacer): never {
  const { program, doorbell } = workerData as WorkerSetup;
  const pacers = new Set<Pacer>();
  warmUp(program);
  for (;;) {
    const rung = Atomics.load(doorbell, 0);
    for (let next; (next = receiveMessageOnPort(parentPort as MessagePort));)
      pacers.add(new BoardPacer(program, next.message as MessagePort));
    let dueAtMs = Infinity;
    for (const pacer of pacers) {
      pacer.step();
      if (pacer.isStopped) pacers.delete(pacer);
      else dueAtMs = Math.min(dueAtMs, pacer.dueAtMs);
    }
    Atomics.wait(doorbell, 0, rung, dueAtMs - performance.now());
  }
}
