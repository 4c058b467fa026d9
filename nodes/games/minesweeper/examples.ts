import type { Examples } from '../../build/examples.js';
import { flowOf } from '../../engine/catalogue.js';
import type { FlowNode } from '../../flow/stored.js';
import { copyGame } from '../../flow/tabs/copy.js';
import { tabsOf } from '../../flow/tabs/tabs.js';

const NAME = 'Minesweeper 7x7';

/** What differs from the shipped game, by a node's type. The matrix takes the speaker's pin. */
const CHANGES: Record<string, object> = {
  'ui-page': { order: 6, info: undefined },
  chalkboard: { columns: 7, rows: 7, mineCount: 10 },
  tone: { pin: 'A3' },
  'key decoder': {
    type: 'keypad',
    available: undefined,
    data: undefined,
    rows: '2 3 4 5 6 7 8',
    columns: '9 10 11 12 A0 A1 A2',
    labels: '',
  },
};

/** Its ids, board, key and page are named "matrix", so that it can be imported beside the shipped game. */
export default function examples(shipped: FlowNode[]): Examples {
  const tabs = tabsOf(flowOf(shipped));
  const newId = (id: string): string => id.replace('minesweeper', 'matrix');
  const copy = copyGame(tabs, 'minesweeper-tab', { name: NAME, word: 'matrix', beside: tabs, newId });
  return { [`${NAME} with no encoder`]: copy.map((node) => ({ ...node, ...CHANGES[node.type] })) };
}
