// Runs in the editor: all that the arcade adds to it.

import type { Definition } from '../flow/definition.js';
import { extendBoardNode } from './board-node.js';
import './login.js';
import { keepImportsApart } from './menu/imports.js';
import { addGameMenu, type Starter } from './menu/index.js';
import { tidyAfterDeletedTabs } from './menu/removal.js';
import { addToPalette } from './palette.js';
import { addSidebars } from './sidebars.js';
import { extendStockNodes } from './stock-nodes.js';
import { Workspace } from './workspace.js';

export function startEditor(definitions: Definition[], starter: Starter): void {
  const workspace = new Workspace(new Map(definitions.map((definition) => [definition.type, definition])));
  for (const definition of definitions) addToPalette(workspace, definition);
  extendStockNodes(workspace);
  extendBoardNode(workspace);
  addGameMenu(workspace, starter);
  tidyAfterDeletedTabs(workspace);
  keepImportsApart(workspace);
  addSidebars();
}
