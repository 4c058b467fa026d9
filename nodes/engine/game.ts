import { EventEmitter } from 'node:events';
import type { Link } from '../board/link.js';
import type { Round, Rules } from '../scores/results.js';
import type { Station } from '../scores/scorekeeper.js';
import type { Engine } from './engine.js';
import type { Lane } from './lane.js';
import type { RandomInteger } from './random.js';
import { seedAfter, seededRandom } from './seeded-random.js';
import type { Visit } from './visit.js';

/** One game from its start to its result. */
export interface Play {
  seed: number;
  rules: Rules;
  rounds: Round[];
  /** For a game whose score is in no variable until it ends. */
  scoreSoFar?: () => number;
}

/** What the deployed flow says about a game. */
export interface Plan {
  firstPhase: string;
  rules: Rules;
  /** The id of the save result node for a play that begins at this node. */
  saveAfter(beginId?: string): string | undefined;
}

interface GameEvents {
  entered: [visit: Visit, payload: unknown];
  playBegun: [];
  playEnded: [];
}

/** Holds the phase that a game is in, its random numbers, and the record of the play in progress. */
export class Game extends EventEmitter<GameEvents> {
  visit?: Visit;
  play?: Play;
  random: RandomInteger;
  /** Each save result node's way to save a play that is cut short, by its id. */
  readonly rescues = new Map<string | undefined, (play: Play) => Promise<unknown>>();
  private rescue?: (play: Play) => Promise<unknown>;

  constructor(
    private readonly engine: Engine,
    readonly station: Station,
    readonly link: Link | undefined,
    public plan: Plan,
    private nextSeed: number,
  ) {
    super();
    this.setMaxListeners(0); // Every phase node of the game listens.
    this.random = seededRandom(nextSeed);
  }

  get key(): string {
    return this.station.game;
  }

  get lane(): Lane {
    return this.engine.laneOf(this.station.id);
  }

  /** Takes effect when the running event has ended. The first call wins. `onEntered` is told if this one did. */
  enter(phase = this.plan.firstPhase, payload?: unknown, onEntered?: (visit: Visit) => void): void {
    this.lane.afterEvent(this, () => {
      if (!this.engine.games.has(this)) return;
      this.stop();
      // The player has left the game, as with Mastermind's D.
      if (phase === this.plan.firstPhase) this.rescue = undefined;
      this.visit = this.engine.visits.begin(phase, this.link);
      onEntered?.(this.visit);
      this.emit('entered', this.visit, payload);
    });
  }

  /** The random numbers start again, so that the play's seed alone decides them. */
  beginPlay(beginId?: string): Play {
    this.play = { seed: this.nextSeed, rules: this.plan.rules, rounds: [] };
    this.rescue = this.rescues.get(this.plan.saveAfter(beginId));
    this.random = seededRandom(this.nextSeed);
    this.nextSeed = seedAfter(this.nextSeed);
    this.emit('playBegun');
    return this.play;
  }

  endPlay(): Play {
    const play = this.play ?? this.beginPlay();
    this.play = undefined;
    this.emit('playEnded');
    return play;
  }

  /** Saves the play in progress, if there is one, as unfinished. */
  async cutShort(): Promise<void> {
    if (this.play) await this.rescue?.(this.endPlay());
  }

  stop(): void {
    const { visit } = this;
    this.visit = undefined;
    visit?.end();
  }
}
