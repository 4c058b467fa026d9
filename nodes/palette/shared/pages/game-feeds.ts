// Where a game's nodes and its pages meet, by the game's key. Either may come and go first.

import { EventEmitter } from 'node:events';
import type { Node } from 'node-red';
import type { OpenSubject } from './feed.js';

type Kind = 'live' | 'guesses' | 'chalkboard';

const snapshots = new Map<string, () => object>();
const changes = new EventEmitter().setMaxListeners(0);

/** Emits "click" with the game's key and the button's name. */
export const pageButtons = new EventEmitter<{ click: [game: string, button: string] }>().setMaxListeners(0);

/** Gives pages their snapshots until the node closes. Returns the function that tells them of a change. */
export function feedPages(node: Node, kind: Kind, game: string, snapshot: () => object): () => void {
  const key = `${kind} ${game}`;
  const changed = (): void => void changes.emit(key);
  snapshots.set(key, snapshot);
  node.on('close', () => {
    snapshots.delete(key);
    changed();
  });
  setImmediate(changed);
  return changed;
}

/** Null where no node feeds the pages. */
export function snapshotOf(kind: Kind, game: string): object | null {
  return snapshots.get(`${kind} ${game}`)?.() ?? null;
}

function subjectOf(kind: Kind): OpenSubject {
  return (game, changed) => {
    changes.on(`${kind} ${game}`, changed);
    return { snapshot: () => snapshotOf(kind, game), close: () => changes.off(`${kind} ${game}`, changed) };
  };
}

export const GAME_SUBJECTS: Record<string, OpenSubject> = {
  live: subjectOf('live'),
  guesses: subjectOf('guesses'),
  chalkboard: subjectOf('chalkboard'),
  buttons: (game) => ({
    snapshot: () => ({}),
    join: (page, mayAct) => {
      page.on(
        'message',
        (name: Buffer) => mayAct() && pageButtons.emit('click', game, name.toString().replaceAll('"', '')),
      );
    },
    close: () => undefined,
  }),
};
