import { boardOf, parseBoardAddress } from '../../flow/boards.js';
import type { Flow } from '../../flow/flow.js';
import type { TabOutline } from '../../flow/play-report.js';
import { textOf, type FlowNode } from '../../flow/stored.js';
import { homeOfPhase, transitionsOf } from '../../flow/transitions.js';

const BOARD_TAG = /<(arcade-[a-z]+)\s[^>]*?\bname="([^"]*)"/g;

/** What stands for a node on its tab: itself, or the subflow's node that it is a part of. */
export function onTab(flow: Flow, node: FlowNode): FlowNode {
  const { instance } = flow.originOf(node);
  return instance ? onTab(flow, instance) : node;
}

/** A game may have a look of its own for its board, which its page then uses. */
function tagOf(flow: Flow, board: string): string {
  const tags = flow.nodes.flatMap((node) => [...textOf(node, 'format').matchAll(BOARD_TAG)]);
  return tags.find(([, , name = '']) => parseBoardAddress(name).name === board)?.[1] ?? 'arcade-board';
}

function homesOf(flow: Flow, gameId: string): [string, string][] {
  const nodes = flow.nodesOfGame(gameId);
  const phases = new Set(nodes.flatMap((node) => flow.phasesOf(node, 'handles')));
  return [...phases].flatMap((phase) => {
    const home = homeOfPhase(flow, nodes, phase);
    const shown = home && onTab(flow, home);
    return shown ? [[phase, (flow.originOf(shown).groups.at(-1) ?? shown).id]] : [];
  });
}

export function outlineOf(flow: Flow, tab: string): { outline: TabOutline; gameId?: string } {
  const stored = flow.stored.find(({ id, type }) => id === tab && type === 'tab');
  if (!stored || stored.disabled) return { outline: { state: stored ? 'disabled' : 'not deployed' } };
  const nodes = flow.nodes.filter((node) => flow.tabOf(node) === tab);
  const game = flow.find(nodes.map((node) => flow.gameOf(node)).find(Boolean));
  const name = [game ?? [], nodes]
    .flat()
    .map((node) => boardOf(flow, node))
    .find(Boolean);
  const outline: TabOutline = {
    state: 'deployed',
    board: name ? { name, tag: tagOf(flow, name) } : undefined,
    game: game && {
      key: textOf(game, 'key').toLowerCase(),
      title: textOf(game, 'name') || textOf(stored, 'label'),
      firstPhase: flow.phasesOf(game, 'enters')[0] ?? '',
      transitions: transitionsOf(flow, game.id),
      homes: homesOf(flow, game.id),
    },
  };
  return { outline, gameId: game?.id };
}
