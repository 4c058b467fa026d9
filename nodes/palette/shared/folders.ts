import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Definition } from './definition.js';

/** The palette's folders that hold a node. */
export function nodeFolders(): string[] {
  return readdirSync(join(import.meta.dirname, '..'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
    .map((entry) => entry.name);
}

export async function definitionIn(folder: string): Promise<Definition> {
  return ((await import(`../${folder}/definition.js`)) as { default: Definition }).default;
}
