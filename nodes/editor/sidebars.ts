// Runs in the editor: the arcade's tabs in the sidebar.

import { addPlaySidebar } from './play/index.js';
import { showTheC } from './sketch/index.js';

export function addSidebars(): void {
  addPlaySidebar();
  showTheC();
}
