import type { Lane } from './lane.js';

/** A timer that ticks is one that the players are meant to see. */
export interface Clock {
  timer: { totalMs: number; leftMs: number };
  lane: Lane;
  /** A round's clock ends with its phase, and a whole game's does not. */
  isOfPhase: boolean;
}

/** For `Arcade.keep`. */
export const runningClocks = (): Set<Clock> => new Set();
