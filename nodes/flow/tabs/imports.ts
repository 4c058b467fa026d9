// An import of a game that is there already. Node-RED would give both the same board, game and page.

import type { Flow } from '../flow.js';
import { textOf, type FlowNode } from '../stored.js';
import { copyGame } from './copy.js';
import { boardNameOf, freeName, pathOf } from './names.js';
import { pagesOf } from './pages.js';
import { tabsOf, type Tabs } from './tabs.js';

export interface Import {
  nodes: FlowNode[];
  /** The tabs that have become copies, by their new names. */
  copies: FlowNode[];
}

/** A tab that only watches a game, or adds to it, is meant to share its board. */
function standsAlone(tabs: Tabs, { id }: FlowNode): boolean {
  return (
    tabs.isGame(id) &&
    (tabs.on(id).some((node) => tabs.flow.definitionOf(node)?.drives === 'game') ||
      pagesOf(tabs, id).some(({ showsBoard }) => showsBoard))
  );
}

/** What two games cannot share. They may share a key, and are then stations of one game. */
function claimsOf(tabs: Tabs, { id }: FlowNode): string[] {
  const equipment = tabs.equipmentOf(id);
  return [
    ...[id, ...equipment.map((node) => node.id)].map((each) => `id ${each}`),
    ...tabs.flow.withRole('board', equipment).map((board) => `board ${boardNameOf(board)}`),
    ...pagesOf(tabs, id).map(({ node }) => `page ${pathOf(node)}`),
  ];
}

/** Each imported game that would run into one that is there becomes a copy with a name of its own. */
export function keptApart(
  imported: FlowNode[],
  stored: readonly FlowNode[],
  read: (nodes: readonly FlowNode[]) => Flow,
  newId: () => string,
): Import {
  // A pasted tab comes without the config nodes and subflows that it uses.
  const present = tabsOf(read(stored));
  const ids = new Set(imported.map(({ id }) => id));
  const outside = new Set(stored.filter(({ z, type, id }) => !z && type !== 'tab' && !ids.has(id)));
  const known = [...outside].flatMap((node) => [node, ...present.on(node.id)]);
  const from = tabsOf(read([...imported, ...known]));
  const claimed = new Set(present.all.flatMap((tab) => claimsOf(present, tab)));
  const clashing = from.all.filter(
    (tab) => standsAlone(from, tab) && claimsOf(from, tab).some((claim) => claimed.has(claim)),
  );
  const tabIds = clashing.map(({ id }) => id);
  const replaced = new Set([...tabIds, ...from.leftBehindBy(tabIds).map(({ id }) => id)]);
  const rest = imported.filter(({ id, z = '' }) => !replaced.has(id) && !replaced.has(z));

  const added: FlowNode[] = [];
  for (const tab of clashing) {
    const beside = tabsOf(read([...stored, ...rest, ...added]));
    added.push(...copyGame(from, tab.id, { name: freeName(beside, textOf(tab, 'label')), beside, newId }));
  }
  return { nodes: [...added, ...rest], copies: added.filter(({ type }) => type === 'tab') };
}
