import { sizeProblem, type Size } from '../rules/minesweeper/field.js';
import { boardNamesById } from './boards.js';
import { textOf, type FlowNode } from './flow.js';

export const DEFAULT_SIDE = 5;

/** A chalkboard belongs to the board of its game. */
export function boardOfChalkboard(flow: readonly FlowNode[], chalkboard: FlowNode): string | undefined {
  const game = flow.find(({ id }) => id === chalkboard.game);
  return boardNamesById(flow).get(textOf(game, 'arduino'));
}

/** Undefined for a size that cannot be played. */
export function sizeOf({ columns = DEFAULT_SIDE, rows = DEFAULT_SIDE }: FlowNode): Size | undefined {
  const size = { columns: Number(columns), rows: Number(rows) };
  return sizeProblem(size) ? undefined : size;
}

/** How the board's switches sit, if it has a chalkboard. */
export function dotsOf(flow: readonly FlowNode[], boardName: string): Size | undefined {
  const chalkboard = flow.find(
    (node) => node.type === 'chalkboard' && boardOfChalkboard(flow, node) === boardName,
  );
  return chalkboard && sizeOf(chalkboard);
}
