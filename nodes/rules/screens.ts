// What the score pages are sent. Each message is whole, so that any one of them is enough.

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
