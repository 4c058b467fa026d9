import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type { ArgumentsOf, Queries, Write } from './queries.js';
import { cleanName, type Result, type Rules, type Standing } from './results.js';
import { SaveQueue } from './save-queue.js';
import { Store } from './store.js';

/** How long a game waits for the disk before it goes on without it. */
const PATIENCE_MS = 3000;
/** The game on offer for a name, and the one before it, whose name someone may still be typing. */
const RANKED_GAMES_KEPT = 2;

/** One place where a game is played. Several may share a game's key, and so its leaderboards. */
export interface Station {
  /** That of its game node. */
  id: string;
  game: string;
  /** The name of its board. */
  board?: string;
}

/** One player's result. Its standing follows changes of the file. */
interface Ended {
  standing: Standing;
}

/** The results of one game, player 1's first. */
interface EndedGame {
  at: number | null;
  players: Ended[];
}

interface ScorekeeperEvents {
  /** The leaderboards, a standing or the problem may have changed. */
  change: [];
  problem: [string];
  /** Something about the scores that belongs in the log. */
  notice: [string];
  named: [stationId: string, name: string, player: number];
}

/** Saves games, and knows the deployed rules and where each station's last game stands. */
export class Scorekeeper extends EventEmitter<ScorekeeperEvents> {
  readonly store: Store;
  /** By station id, in the order in which they ended. Each stays until its station begins another game. */
  readonly lastGames = new Map<string, EndedGame>();
  /** By station id, the newest last. They stay while other games are played, so that they can still be named. */
  readonly rankedGames = new Map<string, EndedGame[]>();
  /** Why scores are not being saved. */
  problem?: string;
  private readonly deployed = new Set<{ game: string; rules: Rules }>();
  private readonly queue: SaveQueue;

  constructor(file: string) {
    super();
    this.setMaxListeners(0);
    this.store = new Store(file, (notice) => this.onOtherFile(notice));
    this.queue = new SaveQueue(this.store, {
      onOutcome: (problem) => this.setProblem(problem),
      onNotice: (notice) => this.emit('notice', notice),
    });
  }

  /** These rules are current until the returned function is called. */
  deploy(game: string, rules: Rules): () => void {
    const entry = { game, rules };
    this.deployed.add(entry);
    this.introduce([entry]);
    return () => void this.deployed.delete(entry);
  }

  currentRules(game: string): string[] {
    return [...this.deployed].filter((each) => each.game === game).map(({ rules }) => rules.key);
  }

  /** Also opens the file, so that the game's end need not. */
  beginGame(stationId: string): void {
    this.lastGames.delete(stationId);
    void this.read(() => this.store.ask('open'));
    this.emit('change');
  }

  /** Those of the station's last game, one for each player. */
  standingsOf(stationId: string): Standing[] {
    return standingsIn(this.lastGames.get(stationId));
  }

  /**
   * Resolves when the game is on disk, or `problem` says why it is not. With no station, it goes on no show.
   * Player 2's result joins that of player 1, if they ended at the same time.
   */
  async save(result: Result, station?: Station, player?: number): Promise<Standing> {
    const last = station && this.lastGames.get(station.id);
    const game = player === 2 && last?.at === result.at ? last : { at: result.at, players: [] };
    const ended = endedOf(result, player);
    await this.patiently(this.enqueue(result, ended, game, station));
    game.players.push(ended);
    this.show(game, station);
    return ended.standing;
  }

  /** As `save`, for all the players of a game at once. */
  async saveAll(results: Result[], station: Station): Promise<Standing[]> {
    const isShared = results.length > 1;
    const entries = results.map((result, index) => ({
      result,
      ended: endedOf(result, isShared ? index + 1 : undefined),
    }));
    const game = { at: results[0]?.at ?? null, players: entries.map(({ ended }) => ended) };
    const queued = Promise.all(
      entries.map(({ result, ended }) => this.enqueue(result, ended, game, station)),
    );
    // Player 2 may have pushed player 1 down.
    await this.patiently(isShared ? queued.then(() => this.follow(game.players)) : queued);
    this.show(game, station);
    return standingsIn(game);
  }

  /** Rejects with a message for the user. */
  async name(id: number | undefined, typed: unknown): Promise<void> {
    const name = cleanName(typed);
    if (id === undefined || !(await this.change('rename', id, name)))
      throw new Error('there is no such game to name');
    for (const [stationId, game] of this.lastGames)
      for (const standing of standingsIn(game))
        if (standing.id === id) this.emit('named', stationId, name, standing.player ?? 1);
  }

  /** For a name given on the board, which goes on at once. The name is kept until the file takes it. */
  nameLastGame(stationId: string, typed: unknown, player = 1): void {
    const name = cleanName(typed);
    const last = this.lastGames
      .get(stationId)
      ?.players.find(({ standing }) => (standing.player ?? 1) === player);
    if (!last) throw new Error('there is no game to name');
    last.standing.name = name;
    void this.queue.addName(() => last.standing.id, name).then(() => this.emit('change'));
    this.emit('named', stationId, name, player);
    this.emit('change');
  }

  /** Changes the file, and has the places on show follow. Rejects with a message for the user. */
  async change<Name extends Exclude<Write, 'save' | 'sweep'>>(
    name: Name,
    ...args: ArgumentsOf<Name>
  ): Promise<ReturnType<Queries[Name]>> {
    const value = await this.store.ask(name, ...args);
    await this.followChange();
    if (name === 'emptyBin') while (await this.store.ask('sweep'));
    return value;
  }

  /** A failure to read becomes the problem, and gives undefined. */
  async read<Value>(ask: () => Promise<Value>): Promise<Value | undefined> {
    try {
      const value = await ask();
      if (this.queue.isEmpty) this.setProblem(undefined);
      return value;
    } catch (error) {
      return this.setProblem((error as Error).message);
    }
  }

  async close(): Promise<void> {
    await this.queue.close();
    await this.store.close();
  }

  private enqueue(result: Result, ended: Ended, game: EndedGame, station?: Station): Promise<void> {
    return this.queue.add(result, (standing) => {
      ended.standing = { ...ended.standing, ...standing };
      const earlier = station && (this.rankedGames.get(station.id) ?? []);
      if (earlier && standing.place && !earlier.includes(game))
        this.rankedGames.set(station.id, [...earlier, game].slice(-RANKED_GAMES_KEPT));
      void this.followChange();
    });
  }

  private async patiently(work: Promise<unknown>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(this.setProblem('the disk is not answering')), PATIENCE_MS);
    });
    await Promise.race([work, tooSlow]);
    clearTimeout(timer);
  }

  private show(game: EndedGame, station?: Station): void {
    if (station) {
      this.lastGames.delete(station.id);
      this.lastGames.set(station.id, game);
    }
    this.emit('change');
  }

  private get ended(): Ended[] {
    const games = new Set([...this.lastGames.values(), ...[...this.rankedGames.values()].flat()]);
    return [...games].flatMap(({ players }) => players);
  }

  private async follow(ended: Ended[]): Promise<void> {
    const follow = async (last: Ended): Promise<void> => {
      const { id } = last.standing;
      if (id === undefined) return;
      const standing = await this.store.ask('standingOf', id).catch(() => last.standing);
      if (last.standing.id === id)
        last.standing = standing ? { ...last.standing, ...standing } : withoutPlace(last.standing);
    };
    await Promise.all(ended.map(follow));
  }

  private async followChange(): Promise<void> {
    await this.follow(this.ended);
    this.emit('change');
  }

  /** With no file there is nothing to join, and the first game that is saved brings its rules. */
  private introduce(entries: Iterable<{ game: string; rules: Rules }>): void {
    if (!existsSync(this.store.file)) return void this.emit('change');
    const asked = [...entries].map(({ game, rules }) => this.store.ask('introduce', game, rules));
    void Promise.allSettled(asked).then(() => this.emit('change'));
  }

  /** The ids of the old file mean other games in the new one. */
  private onOtherFile(notice: string): void {
    for (const last of this.ended) last.standing = withoutPlace(last.standing);
    this.emit('notice', notice);
    this.introduce(this.deployed);
  }

  private setProblem(problem: string | undefined): undefined {
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem) this.emit('problem', problem);
    this.emit('change');
  }
}

export function standingsIn(game: EndedGame | undefined): Standing[] {
  return game?.players.map(({ standing }) => standing) ?? [];
}

function endedOf({ level, score }: Result, player?: number): Ended {
  return { standing: { level, score, isRecord: false, ...(player && { player }) } };
}

function withoutPlace({ level, score, name, player }: Standing): Standing {
  return { level, score, name, isRecord: false, ...(player && { player }) };
}
