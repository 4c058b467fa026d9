// A copy of a game that stands beside the first: with ids, a board, a key and pages of its own.

import { MAX_BOARDS, boardNamesOf } from '../boards.js';
import { listOf, textOf, wiresOf, type FlowNode } from '../stored.js';
import { boardNameOf, freeWord, keyOf, pathOf, wordFor, wordsIn } from './names.js';
import { pagesOf, servesAllStations, withTagNames, withTitle, type Page } from './pages.js';
import { withReferences, type Tabs } from './tabs.js';

export interface CopyOptions {
  name: string;
  /** The flows that the copy joins. */
  beside: Tabs;
  /** A station keeps the game's key, and so its leaderboard. */
  isStation?: boolean;
  /** For its key, board and address, in place of one made from the name. */
  word?: string;
  newId: (oldId: string) => string;
}

/** New words for the old ones of boards, games and pages. The first of each kind gets the game's own. */
function renamer(taken: ReadonlySet<string>, word: string): (olds: string[]) => Map<string, string> {
  return (olds) => {
    const used = new Set(taken);
    return new Map(
      [...new Set(olds)].map((old) => {
        const fresh = freeWord(used, word);
        used.add(fresh);
        return [old, fresh];
      }),
    );
  };
}

/** The page with the board takes the game's name and word. The others add them to their own. */
function pageChanges(pages: Page[], { name, beside }: CopyOptions, word: string): Map<FlowNode, object> {
  const taken = wordsIn(beside);
  const orders = beside.flow.stored.map((node) => (node.type === 'ui-page' && Number(node.order)) || 0);
  const main = pages.find(({ showsBoard }) => showsBoard) ?? pages[0];
  return new Map(
    pages.map((page, index) => {
      const path = freeWord(taken, page === main ? word : `${word}-${wordFor(pathOf(page.node))}`);
      taken.add(path);
      const title = page === main ? name : `${textOf(page.node, 'name')} (${name})`;
      return [page.node, { name: title, path: `/${path}`, order: Math.max(0, ...orders) + index + 1 }];
    }),
  );
}

function withoutMentions(node: FlowNode, ids: string[]): FlowNode {
  const kept = (list: string[]): string[] => list.filter((id) => !ids.includes(id));
  if (node.type === 'group') return { ...node, nodes: kept(listOf(node, 'nodes')) };
  return node.wires ? { ...node, wires: wiresOf(node).map(kept) } : node;
}

/** The nodes of the copy, its tab among them. Throws if there is no room for its board. */
export function copyGame(from: Tabs, tabId: string, options: CopyOptions): FlowNode[] {
  const { name, beside, isStation = false, newId } = options;
  const tab = from.all.find(({ id }) => id === tabId) as FlowNode;
  const outside = from.outsideOf(tabId);
  const own = new Set([tab, ...outside, ...[tab, ...outside].flatMap(({ id }) => from.on(id))]);
  const pages = pagesOf(from, tabId).filter(({ node }) => own.has(node));
  const shared = isStation ? pages.filter(servesAllStations) : [];
  const leftOut = shared.flatMap(({ nodes }) => nodes.map(({ id }) => id));
  const originals = from.flow.stored.filter((node) => own.has(node) && !leftOut.includes(node.id));

  const taken = wordsIn(beside);
  const word = freeWord(taken, options.word ?? wordFor(name));
  const rename = renamer(taken, word);
  const games = from.flow.withRole('game', originals);
  const boards = rename(from.flow.withRole('board', originals).map(boardNameOf));
  const keys = rename(isStation ? [] : games.map(keyOf));
  if (boardNamesOf(beside.flow).length + boards.size > MAX_BOARDS)
    throw new Error(`The arcade runs ${MAX_BOARDS} boards at most. Remove a game first.`);
  // A page finds a board that has a serial path by its game's key.
  const boardByKey = (key: string): string | undefined => {
    const boardId = games.find((game) => keyOf(game) === key)?.arduino;
    const board = originals.find(({ id }) => id === boardId);
    return board && boards.get(boardNameOf(board));
  };

  const title = textOf(tab, 'label');
  const paged = pageChanges(
    pages.filter((page) => !shared.includes(page)),
    options,
    word,
  );
  const changesTo = (node: FlowNode): object | undefined => {
    if (node === tab) return { label: name, disabled: false, locked: undefined };
    if (from.hasRole(node, 'board')) return { device: boards.get(boardNameOf(node)) };
    if (from.hasRole(node, 'game')) return isStation ? undefined : { name, key: keys.get(keyOf(node)) };
    if (node.type === 'subflow') return { name: `${textOf(node, 'name')} (${name})` };
    if (node.type === 'ui-group' && node.name === title) return { name };
    if (node.type === 'ui-template' && typeof node.format === 'string') {
      const format = withTagNames(node.format, (named, old) =>
        named === 'game' ? keys.get(old) : (boards.get(old) ?? boardByKey(old)),
      );
      return { format: withTitle(format, title, name) };
    }
    if (!isStation && from.flow.definitionOf(node)?.drives === 'LCD' && typeof node.text === 'string')
      return { text: node.text.replace(/.+/g, (line) => (line === title ? name : line)) };
    return paged.get(node);
  };

  const ids = new Map(originals.map(({ id }) => [id, newId(id)]));
  const idFor = (id: string): string => ids.get(id) ?? id;
  return originals.map((node) => ({
    ...withReferences(withoutMentions(node, leftOut), idFor),
    ...changesTo(node),
    id: idFor(node.id),
    ...(node.z && { z: idFor(node.z) }),
  }));
}
