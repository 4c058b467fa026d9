import { EventEmitter } from 'node:events';
import type { Link } from '../../board/link.js';
import { Visit } from '../shared/visit.js';

/** Holds the phase that a game is in. */
export class Game extends EventEmitter<{ entered: [visit: Visit, payload: unknown] }> {
  visit?: Visit;

  constructor(private readonly link: Link | undefined) {
    super();
    this.setMaxListeners(0); // Every phase node of the game listens.
  }

  enter(phase: string, payload?: unknown): void {
    this.stop();
    this.visit = new Visit(phase, this.link);
    this.emit('entered', this.visit, payload);
  }

  stop(): void {
    this.visit?.end();
    this.visit = undefined;
  }
}
