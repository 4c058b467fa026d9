import { EventEmitter } from 'node:events';
import { cleanName, type Result, type Standing } from '../rules/results.js';
import { Store } from './store.js';

/** How long a game waits for the disk before it goes on without it. */
const PATIENCE_MS = 3000;
const RETRY_MS = 10_000;
const MAX_UNSAVED = 1000;

interface ScorekeeperEvents {
  /** The leaderboards, a standing or the problem may have changed. */
  change: [];
  problem: [string];
  named: [game: string, name: string];
}

/** A game on its way to the disk. It gets its standing there. */
interface Waiting {
  result: Result;
  standing?: Standing;
}

/** Saves games, keeps those that it cannot save until it can, and knows each game's last standing. */
export class Scorekeeper extends EventEmitter<ScorekeeperEvents> {
  readonly store: Store;
  readonly standings = new Map<string, Standing>();
  /** Why scores are not being saved. */
  problem?: string;
  private readonly unsaved: Waiting[] = [];
  private writing = Promise.resolve();
  private retryTimer?: NodeJS.Timeout;

  constructor(file: string) {
    super();
    this.setMaxListeners(0);
    this.store = new Store(file);
  }

  /** Also opens the file, so that the game's end need not. */
  beginGame(game: string): void {
    this.standings.delete(game);
    void this.read(() => this.store.ask('open'));
    this.emit('change');
  }

  /** Resolves when the game is on disk, or `problem` says why it is not. */
  async save(result: Result): Promise<Standing> {
    const game: Waiting = { result };
    this.unsaved.push(game);
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(this.setProblem('the disk is not answering')), PATIENCE_MS);
    });
    await Promise.race([this.write(), tooSlow]);
    clearTimeout(timer);
    const standing = game.standing ?? { level: result.level, score: result.score, isRecord: false };
    this.standings.set(result.game, standing);
    this.emit('change');
    return standing;
  }

  /** Rejects with a message for the user. */
  async name(id: number | undefined, typed: unknown): Promise<void> {
    const name = cleanName(typed);
    if (id === undefined || !(await this.store.ask('rename', id, name)))
      throw new Error('there is no such game to name');
    for (const [game, standing] of this.standings) {
      if (standing.id !== id) continue;
      standing.name = name;
      this.emit('named', game, name);
    }
    this.emit('change');
  }

  async remove(game: string, by: 'id' | 'level', value: number): Promise<string> {
    const backup = await this.store.ask('remove', game, by, value);
    if (this.standings.get(game)?.[by] === value) this.standings.delete(game);
    this.emit('change');
    return backup;
  }

  /** A failure to read becomes the problem, and gives undefined. */
  async read<Value>(ask: () => Promise<Value>): Promise<Value | undefined> {
    try {
      const value = await ask();
      if (this.unsaved.length === 0) this.setProblem(undefined);
      return value;
    } catch (error) {
      return this.setProblem((error as Error).message);
    }
  }

  async close(): Promise<void> {
    await this.write();
    clearTimeout(this.retryTimer);
    await this.store.close();
  }

  private write(): Promise<void> {
    return (this.writing = this.writing.then(() => this.writeUnsaved()));
  }

  /** In the order of play, since of equal scores the earlier ranks first. */
  private async writeUnsaved(): Promise<void> {
    clearTimeout(this.retryTimer);
    try {
      for (let game; (game = this.unsaved[0]); this.unsaved.shift()) {
        game.standing = await this.store.ask('save', game.result);
        this.setProblem(undefined);
      }
    } catch (error) {
      this.unsaved.splice(0, this.unsaved.length - MAX_UNSAVED);
      this.retryTimer = setTimeout(() => void this.write().then(() => this.emit('change')), RETRY_MS);
      this.setProblem((error as Error).message);
    }
  }

  private setProblem(problem: string | undefined): undefined {
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem) this.emit('problem', problem);
    this.emit('change');
  }
}
