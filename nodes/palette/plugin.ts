// Node-RED loads plugins before nodes, which lets the adapter get to the stock package first.

import type { NodeAPI } from 'node-red';
import { adaptStockNodes } from '../board/stock-adapter.js';
import { Boards } from './shared/boards.js';
import { servePages } from './shared/pages.js';

export default function startBoards(RED: NodeAPI): void {
  const boards = new Boards(RED);
  adaptStockNodes(boards);
  servePages(RED, boards);
}
