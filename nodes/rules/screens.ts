// What the pages are sent about games. Each message is whole, so that any one of them is enough.

import type { Turn } from './mastermind/answers.js';
import type { Field } from './minesweeper/field.js';
import type { Leaderboard, Standing, Stats } from './results.js';

export type Scene = 'idle' | 'ready' | 'asking' | 'right' | 'wrong' | 'final';

export interface LiveSnapshot {
  scene: Scene;
  width: number;
  pattern: number;
  number?: number;
  score?: number;
  level?: number;
  countdown?: { totalMs: number; leftMs: number };
  standing?: Standing;
}

export interface LeadersSnapshot {
  /** Why scores are not being saved. */
  problem?: string;
  leaderboards: Leaderboard[];
  /** The last game, until the next one starts. */
  standing?: Standing;
}

export interface StatsSnapshot {
  games: { key: string; title: string }[];
  stats?: Stats;
}

/** It has no field for the computer's secret. */
export interface GuessesSnapshot {
  turns: Turn[];
  fitting: number;
  rules: { kind: string; text: string }[];
}

export interface ChalkboardSnapshot {
  field: Field;
  /** The switch under each dot. */
  codes: number[];
  /** Changes with each new game, when the page wipes its chalk. */
  gameId: string;
  state: 'waiting' | 'playing' | 'boom' | 'cleared';
  counts: [dot: number, count: number][];
  /** Only once the game is over. */
  mines?: readonly number[];
  hit?: number;
  /** A dot that is, or before the last probe was, provably safe. */
  advice?: { dot: number; reason: string };
  /** The dot that is being taught. */
  teaching?: number;
}
