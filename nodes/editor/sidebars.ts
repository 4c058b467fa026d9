// Runs in the editor: the arcade's tabs in the sidebar.

import { showTheC } from './sketch/index.js';

export function addSidebars(): void {
  showTheC();
}
