import type { Node } from 'node-red';
import type { Game } from './game.js';

/** Marks a node in the editor while the game is in one of its phases. */
export function showWhileIn(node: Node, game: Game, phases: readonly string[], text: string): void {
  let isShown = false;
  const show = (): void => {
    if (isShown === phases.includes(game.visit?.phase ?? '')) return;
    isShown = !isShown;
    node.status(isShown ? { fill: 'green', shape: 'dot', text } : {});
  };
  game.on('entered', show);
  node.on('close', () => game.off('entered', show));
}
