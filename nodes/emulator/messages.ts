import type { BoardView, Touch } from '../board/view.js';
import type { Part } from '../flow/parts.js';

/** From the main thread to the emulator's. */
export type Command =
  | Touch
  | { type: 'write'; bytes: number[] }
  | { type: 'parts'; parts: readonly Part[] }
  | { type: 'reset' }
  | { type: 'stop' }
  | { type: 'pause'; isPaused: boolean }
  | { type: 'watch'; isWatched: boolean };

/** Writes another program into the chip, and resets it. */
export interface Load {
  type: 'load';
  program: Uint8Array;
}

/** From the emulator's thread to the main one. */
export type Report =
  | { type: 'data'; bytes: number[] }
  | { type: 'view'; view: BoardView }
  | { type: 'short'; description: string }
  | { type: 'loaded' }
  | { type: 'power'; isAsleep: boolean };

export interface WorkerSetup {
  program: Uint8Array;
  /** Counts the messages posted, so that the worker can wait on it with a time-out. */
  doorbell: Int32Array;
}
