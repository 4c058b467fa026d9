import { EventEmitter } from 'node:events';
import type { LiveSnapshot } from '../../rules/screens.js';

/** Where `live screen` nodes and their pages meet, by the game's key. */
export const liveScreens = {
  snapshots: new Map<string, () => LiveSnapshot>(),
  changes: new EventEmitter(),
};
