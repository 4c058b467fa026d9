import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The palette's folders that hold a node. */
export function nodeFolders(): string[] {
  return readdirSync(join(import.meta.dirname, '..'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
    .map((entry) => entry.name);
}
