// A new node belongs to its tab.

import { variableIn } from '../environment.js';
import type { FlowNode } from '../stored.js';
import type { Tabs } from './tabs.js';

/**
 * The tab's game, board, LCD or chalkboard, by the node's field that should take it: one that is blank,
 * or that names another tab's where this tab has its own, as after pasting.
 */
export function equipmentFor(tabs: Tabs, node: FlowNode, tabId: string): Record<string, string> {
  const { flow } = tabs;
  const [equipment, elsewhere] = [tabs.equipmentOf(tabId), tabs.usedBeside([tabId])];
  const choices = flow.fieldsOf(node).flatMap(([key, { control }]) => {
    if (control.kind !== 'config') return [];
    const candidates = equipment.filter(({ type }) => type === control.type);
    const own = candidates.find((each) => !elsewhere.has(each));
    const isForeign = candidates.some((each) => each.id === node[key] && elsewhere.has(each));
    const isSet = variableIn(node[key]) || flow.stored.some(({ id }) => id === node[key]);
    const chosen = isSet ? isForeign && own : (own ?? candidates[0]);
    return chosen ? [[key, chosen.id] as const] : [];
  });
  return Object.fromEntries(choices);
}
