import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';

const COLUMNS = [100, 420, 620, 820];

/** The tables of nodes in doc/first-game.md, so that the page itself is what is followed. */
function rowsOfNodes() {
  const page = readFileSync(join(PACKAGE_ROOT, 'doc/first-game.md'), 'utf8');
  return [...page.matchAll(/^\| node .*\n.*\n((?:\|.*\n)+)/gm)].map(([, table]) =>
    [...table.matchAll(/^\| (.*?) +\| (.*)/gm)].map(([, type, fields]) => ({
      type,
      fields: Object.fromEntries([...fields.matchAll(/(\w[\w ]*): `(.*?)`/g)].map(([, ...pair]) => pair)),
    })),
  );
}

/** Steps 1 and 2. Returns the nodes that were added. */
export async function drawFirstGame(reader) {
  await reader.choose('New game');
  await reader.page.keyboard.type('Reaction\n');
  await reader.page.locator('.red-ui-tab.active').getByText('Reaction').waitFor();
  const nodes = [];
  for (const [row, steps] of rowsOfNodes().entries()) {
    for (const [place, { type, fields }] of steps.entries()) {
      const node = await reader.add(type, [COLUMNS[place], 320 + 60 * row]);
      await reader.fill(node, fields);
      if (place > 0) await reader.wire(nodes.at(-1), node);
      if (steps[place - 1]?.type === 'save result') await reader.wire(nodes.at(-1), node, 1);
      nodes.push(node);
    }
  }
  return nodes;
}
