import { EventEmitter } from 'node:events';
import type { Link } from '../../board/link.js';
import { seedAfter } from '../shared/random.js';
import { Visit, type Play } from '../shared/visit.js';

/** Holds the phase that a game is in, and the record of the play in progress. */
export class Game extends EventEmitter<{ entered: [visit: Visit, payload: unknown] }> {
  visit?: Visit;
  play?: Play;

  constructor(
    readonly key: string,
    readonly link: Link | undefined,
    private nextSeed: number,
  ) {
    super();
    this.setMaxListeners(0); // Every phase node of the game listens.
  }

  enter(phase: string, payload?: unknown): void {
    this.stop();
    this.visit = new Visit(phase, this);
    this.emit('entered', this.visit, payload);
  }

  beginPlay(): Play {
    this.play = { seed: this.nextSeed, rounds: [] };
    this.nextSeed = seedAfter(this.nextSeed);
    return this.play;
  }

  stop(): void {
    this.visit?.end();
    this.visit = undefined;
  }
}
