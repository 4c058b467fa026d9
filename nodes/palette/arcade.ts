// Registers the node of every folder here, so that a new node is only a new folder.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { NodeAPI } from 'node-red';
import { nodeFolders } from './shared/folders.js';
import type { Registration } from './shared/register.js';

export default function registerNodes(RED: NodeAPI): void {
  const require = createRequire(import.meta.url);
  for (const folder of nodeFolders()) {
    (require(join(import.meta.dirname, folder, 'runtime.js')) as { default: Registration }).default(RED);
  }
}
