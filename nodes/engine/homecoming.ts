import { Handover } from '../board/handover.js';
import type { KeptGame } from '../board/sketch-lines.js';
import type { Watch } from '../board/watch.js';
import type { Result, Round } from '../scores/results.js';
import type { Station } from '../scores/scorekeeper.js';
import type { Arcade } from './arcade.js';
import { nameIn, resultOfKept } from './kept-result.js';

const MOST_ROUNDS = 10_000;
/** Each is a write to the disk. */
const MOST_NAMES_PER_GAME = 10;
/** As many as the chip keeps. */
const MOST_SEEN_GAMES = 50;
const ROUND = /^round: asked (-?\d{1,10}), answered (-?\d{1,10}) in (\d{1,10}) of (\d{1,10}) ms, (won|lost)$/;

/** What only a computer that was watching knows of a game. */
interface Seen extends Pick<Result, 'at' | 'seed' | 'rounds' | 'name'> {
  isSaved?: boolean;
  names: number;
  /** 1 or 2, in a game for two. */
  player?: number;
}

/** Saves the games of a board that plays by itself: those that end while it is watched, and those that have waited. */
export class Homecoming {
  private seed: number | null = null;
  private rounds: Round[] = [];
  /** By their numbers on the board. */
  private readonly seen = new Map<number, Seen>();
  /** The results of the last game, player 1's first. */
  private lastSeen: Seen[] = [];
  /** Whom the next score or name belongs to, in a game for two. */
  private player?: number;
  private lastSavedOrigin?: string;

  constructor(
    private readonly arcade: Arcade,
    private readonly board: string,
    private readonly watch: Watch,
  ) {
    new Handover(watch, (game, origin) => this.take(game, origin));
    watch.on('line', (line) => this.hear(line));
    watch.on('restart', () => {
      this.beginPlay(null);
      this.seen.clear();
      [this.lastSeen, this.player] = [[], undefined];
    });
  }

  /** None if the board runs another game's sketch. */
  private get station(): Station | undefined {
    return [...this.arcade.engine.games]
      .map(({ station }) => station)
      .find(({ game, board }) => game === this.watch.sketch.game && board === this.board);
  }

  private hear(line: string): void {
    const [round, seed, kept, name, player] = [
      ROUND,
      /^seed (\d{1,10})$/,
      /^kept as game (\d{1,7})$/,
      /^name: (.*)$/,
      /^player ([12]) of ([12])$/,
    ].map((pattern) => pattern.exec(line)?.slice(1));
    if (seed) this.beginPlay(Number(seed[0]));
    else if (round && this.rounds.length < MOST_ROUNDS) this.rounds.push(roundOf(round));
    else if (player) this.player = player[1] === '2' ? Number(player[0]) : undefined;
    else if (line.startsWith('score ') && this.player !== 2) this.lastSeen = [];
    else if (kept) this.endPlay(Number(kept[0]));
    else if (name) this.nameLastGame(nameIn(name[0]));
  }

  private beginPlay(seed: number | null): void {
    [this.seed, this.rounds] = [seed, []];
    const { station } = this;
    if (station && this.arcade.scores.lastGames.has(station.id)) this.arcade.scores.beginGame(station.id);
  }

  private endPlay(number: number): void {
    const { player, rounds } = this;
    const { at, seed } = this.lastSeen[0] ?? { at: Date.now(), seed: this.seed };
    const seen = { at, seed, rounds, player, names: 0 };
    this.lastSeen = [...this.lastSeen.slice(0, 1), seen];
    this.seen.set(number, seen);
    for (const old of [...this.seen.keys()].slice(0, -MOST_SEEN_GAMES)) this.seen.delete(old);
    this.beginPlay(null);
  }

  private nameLastGame(name: string | undefined): void {
    const seen = this.lastSeen.find(({ player }) => player === this.player);
    if (!seen || !name || seen.names++ >= MOST_NAMES_PER_GAME) return;
    seen.name = name;
    this.saveName(seen);
  }

  /** The name may come before, while or after its game is saved. */
  private saveName({ isSaved, name, player }: Seen): void {
    const [{ station }, { scores }] = [this, this.arcade];
    if (isSaved && name && station && scores.standingsOf(station.id).some((each) => each.player === player))
      scores.nameLastGame(station.id, name, player);
  }

  /** A game that the disk refuses waits in the scorekeeper's queue, and so is given to it only once. */
  private async take(game: KeptGame, origin: string): Promise<boolean> {
    const { scores } = this.arcade;
    if (origin !== this.lastSavedOrigin) {
      const result = await this.resultOf(game, origin);
      if (!result) return false;
      this.lastSavedOrigin = origin;
      const seen = this.seen.get(game.number);
      await scores.save({ ...result, ...seen }, seen && this.station, seen?.player);
      if (seen) seen.isSaved = true;
      if (seen && this.lastSeen.includes(seen)) this.saveName(seen);
    }
    return (await scores.read(() => scores.store.ask('hasComeHome', origin))) ?? false;
  }

  /** Undefined while the scores cannot be read. */
  private resultOf(kept: KeptGame, origin: string): Promise<Result | undefined> {
    const { scores, engine } = this.arcade;
    const deployed = [...engine.games].map(({ key, plan }) => ({ game: key, rules: plan.rules }));
    const atHand = { ownGame: this.watch.sketch.game, deployed, store: scores.store };
    return scores.read(() => resultOfKept(kept, origin, atHand));
  }
}

function roundOf(fields: string[]): Round {
  const [number = 0, answer = 0, takenMs = 0, allowedMs = 0] = fields.map(Number);
  return { number, allowedMs, takenMs, answer, won: fields.at(-1) === 'won' };
}
