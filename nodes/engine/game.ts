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

/** A node that asks for a phase. It is told how that went. */
interface Entrant {
  id: string;
  onEntered(): void;
  onLost(winningPhase: string): void;
}

type Rescue = (play: Play, helped: boolean) => Promise<unknown>;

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
  readonly rescues = new Map<string | undefined, Rescue>();
  private rescue?: Rescue;
  /** The phase that the running event has asked for. */
  private nextPhase?: string;
  /** It has been paused since the play began. */
  private wasPaused = false;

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

  /** Takes effect when the running event has ended. The first call wins. */
  enter(phase = this.plan.firstPhase, payload?: unknown, entrant?: Entrant): void {
    const enter = (): void => {
      this.nextPhase = undefined;
      if (!this.engine.games.has(this)) return;
      this.stop();
      // The player has left the game, as with Mastermind's D.
      if (phase === this.plan.firstPhase) this.rescue = undefined;
      this.visit = this.engine.visits.begin(phase, this.link);
      this.engine.trace.tell(this.lane, { kind: 'phase', nodeId: entrant?.id, text: phase });
      entrant?.onEntered();
      this.emit('entered', this.visit, payload);
    };
    this.lane.run(() => {
      if (this.lane.afterEvent(this, enter)) this.nextPhase = phase;
      else entrant?.onLost(this.nextPhase ?? phase);
    });
  }

  /** A pause gives the player time to think, so this play counts as helped. */
  notePause(): void {
    this.wasPaused = true;
  }

  /** Tells a save result node of a pause, in the way that a flow tells it of a hint. */
  markIfHelped(nodeId: string, msg: object): void {
    if (this.wasPaused && this.rescues.has(nodeId)) Object.assign(msg, { helped: true });
  }

  /** The random numbers start again, so that the play's seed alone decides them. */
  beginPlay(beginId?: string): Play {
    this.play = { seed: this.nextSeed, rules: this.plan.rules, rounds: [] };
    if (beginId) this.forgetPause();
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
    // Not before the event's end, since it may save a second result.
    if (this.wasPaused) this.lane.afterEvent(play, () => this.forgetPause());
    return play;
  }

  /** Saves the play in progress, if there is one, as unfinished. */
  async cutShort(): Promise<void> {
    const helped = this.wasPaused;
    this.forgetPause();
    if (this.play) await this.rescue?.(this.endPlay(), helped);
  }

  stop(): void {
    const { visit } = this;
    this.visit = undefined;
    visit?.end();
  }

  private forgetPause(): void {
    this.wasPaused = this.engine.pauses.has(this.link);
  }
}
