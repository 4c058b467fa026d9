// What the pages are sent about scores. Each message is whole, so that any one of them is enough.

import type { Leaderboard, RuleSet, Standing, Stats } from './results.js';

/** One place where the game is played. */
export interface StationSnapshot {
  /** The name of its board. */
  board?: string;
  /** The id of the rule set that its games are ranked in. */
  rules?: number;
  /** One for each player of its last game, until the next one starts. */
  standings: Standing[];
  /** The same for its last ranked games, the newest last. */
  ranked: Standing[][];
}

export interface LeadersSnapshot {
  /** Why scores are not being saved. */
  problem?: string;
  leaderboards: Leaderboard[];
  /** The one whose game ended last comes last. */
  stations: StationSnapshot[];
  /** Games under other rules may be missed from these leaderboards. */
  hasRulesChanged: boolean;
}

export interface StatsSnapshot {
  /** Those that are deployed, then those that are only in the scores file. */
  games: { key: string; title: string }[];
  ruleSets: RuleSet[];
  stats?: Stats;
  /** For a game whose LEDs show a binary number: how many numbers they can show. */
  patterns?: number;
}

export type Scene = 'idle' | 'ready' | 'asking' | 'right' | 'wrong' | 'final';

export interface ClockSnapshot {
  totalMs: number;
  leftMs: number;
}

/** What the room's screen shows of one station. */
export interface StationScreen {
  id: string;
  /** That of its tab. */
  title: string;
  board?: string;
  look: string;
  /** The number of bits, for the binary look. */
  width: number;
  scene: Scene;
  question?: string;
  answer?: string;
  explanation?: string;
  /** One for each player; null while it is not known. */
  scores: (number | null)[];
  level?: number;
  /** The round's clock. */
  countdown?: ClockSnapshot;
  gameClock?: ClockSnapshot;
  standings: Standing[];
}

/** A station that is being played if there is one, and the others with its game's key. */
export interface LiveSnapshot extends StationScreen {
  others: StationScreen[];
}

/** The rule set whose leaderboards this one is on. */
export function leaderOf({ id, joinedTo }: RuleSet): number {
  return joinedTo ?? id;
}
