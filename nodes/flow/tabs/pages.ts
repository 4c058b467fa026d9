// The dashboard's pages on a game's tab, and the tags in them that name its board and its game.

import { listOf, textOf, type FlowNode } from '../stored.js';
import { keyOf } from './names.js';
import { withReferences, type Tabs } from './tabs.js';

const TAG = /<arcade-[\w-]+(?:"[^"]*"|'[^']*'|[^>"'])*>/gi;
const ATTRIBUTE = /(\s(name|game|boards)\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export type Named = 'board' | 'game';

/** Changes each board's name and game's key in the arcade's tags. */
export function withTagNames(
  html: string,
  change: (named: Named, word: string) => string | undefined,
): string {
  return html.replace(TAG, (tag) =>
    tag.replace(ATTRIBUTE, (whole, start: string, attribute: string, ...values: (string | undefined)[]) => {
      const value = values[0] ?? values[1] ?? values[2] ?? '';
      const named = attribute.toLowerCase() === 'game' ? 'game' : 'board';
      const words = attribute.toLowerCase() === 'boards' ? value.split(/\s+/) : [value];
      const changed = words.map((word) => change(named, word.trim().toLowerCase()) ?? word).join(' ');
      return changed === value ? whole : `${start}"${changed}"`;
    }),
  );
}

/** Changes a heading that is the old title. */
export function withTitle(html: string, old: string, title: string): string {
  const heading = (text: string): string => `>${text.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? sign)}</h`;
  return html.replaceAll(heading(old), () => heading(title));
}

export interface Page {
  node: FlowNode;
  /** The page, its groups and its widgets. */
  nodes: FlowNode[];
  showsBoard: boolean;
  /** The keys of the games that it shows. */
  keys: string[];
}

/** The pages whose widgets are on a tab. */
export function pagesOf(tabs: Tabs, tabId: string): Page[] {
  const widgets = [...tabs.reach(tabs.on(tabId))].filter(({ type }) => type.startsWith('ui-'));
  return widgets
    .filter(({ type }) => type === 'ui-page')
    .map((node) => {
      const nodes = widgets.filter((widget) => tabs.reach([widget]).has(node));
      const names: Record<Named, string[]> = { board: [], game: [] };
      for (const widget of nodes)
        withTagNames(textOf(widget, 'format'), (named, word) => void names[named].push(word));
      return { node, nodes, showsBoard: names.board.length > 0, keys: names.game };
    });
}

/** A page such as the score screen shows a game and no board, so one serves all its stations. */
export const servesAllStations = ({ showsBoard, keys }: Page): boolean => !showsBoard && keys.length > 0;

/** Copies, for a station that stays, of the pages that it shared with tabs that go. */
export function pagesToHandOver(tabs: Tabs, goneIds: string[], newId: () => string): FlowNode[] {
  const staying = tabs.all.filter(({ id }) => !goneIds.includes(id));
  const plays = (tab: FlowNode, { keys }: Page): boolean =>
    tabs.equipmentOf(tab.id).some((node) => tabs.hasRole(node, 'game') && keys.includes(keyOf(node)));
  const elsewhere = tabs.usedBeside(goneIds);
  const pages = goneIds.flatMap((id) => pagesOf(tabs, id).filter(servesAllStations));
  return pages.flatMap((page, row) => {
    const heir = staying.find((tab) => plays(tab, page));
    if (!heir || elsewhere.has(page.node)) return [];
    const bottom = Math.max(0, ...tabs.on(heir.id).map(({ y, h }) => Number(y ?? 0) + Number(h ?? 0)));
    const ids = new Map(page.nodes.map(({ id }) => [id, newId()]));
    return page.nodes.map((node, index) => ({
      ...withReferences(node, (id) => ids.get(id) ?? id),
      id: ids.get(node.id) as string,
      z: heir.id,
      ...(node.x !== undefined && {
        g: undefined,
        x: 140 + 220 * index,
        y: bottom + 60 * (row + 1),
        wires: listOf(node, 'wires').map(() => []),
      }),
    }));
  });
}

/** Puts pages on the dashboard that there is, or brings the spare one along. */
export function onDashboard(nodes: FlowNode[], stored: readonly FlowNode[], spares: FlowNode[]): FlowNode[] {
  const all = [...stored, ...spares];
  const find = (type: string, id: unknown): FlowNode | undefined =>
    stored.find((node) => node.id === id) ?? all.find((node) => node.type === type);
  const needed = new Set<FlowNode | undefined>();
  const placed = nodes.map((node) => {
    if (node.type !== 'ui-page') return node;
    const [base, theme] = [find('ui-base', node.ui), find('ui-theme', node.theme)];
    needed.add(base).add(theme);
    return { ...node, ui: base?.id, theme: theme?.id };
  });
  return [...placed, ...spares.filter((spare) => needed.has(spare))];
}
