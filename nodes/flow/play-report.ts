// What the editor's Play sidebar is told of a running tab.

import type { Transition } from './transitions.js';

/** The sidebar lists this many happenings, and one report holds no more. */
export const MOST_HAPPENINGS = 200;

export interface Happening {
  kind: 'event' | 'phase' | 'dropped' | 'error' | 'notice';
  nodeId?: string;
  text: string;
}

/** Its `nodeId` is one that the editor has: for a node within a subflow, that of the subflow's node. */
export interface ListedHappening extends Happening {
  /** On the game's clock, since the sidebar began to watch. */
  atMs: number;
  label?: string;
}

/** What only a deploy changes. */
export interface TabOutline {
  state: 'deployed' | 'disabled' | 'not deployed';
  /** With the tag that the tab's own page shows it in. */
  board?: { name: string; tag: string };
  game?: {
    key: string;
    title: string;
    firstPhase: string;
    transitions: Transition[];
    /** For each phase, the id of its group, or else of its first node. */
    homes: [phase: string, id: string][];
  };
}

export interface TabState {
  phase?: string;
  pace: 'running' | 'paused' | 'stepping';
  whyNoPause?: string;
  variables: [name: string, value: string][];
  variablesLeftOut: number;
}

/** Holds only what is new since the last report to that sidebar. */
export interface PlayReport {
  outline?: TabOutline;
  state?: TabState;
  happenings: ListedHappening[];
}

export const PLAY_COMMANDS = ['pause', 'step', 'resume'] as const;
export type PlayCommand = (typeof PLAY_COMMANDS)[number];
