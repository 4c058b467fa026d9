// Waits that can never end, since their phase is sure to end first.

import { isWire, type Flow } from '../flow.js';
import { grouped } from '../grouped.js';
import type { FlowNode } from '../stored.js';
import { phasesAround } from '../transitions.js';
import type { Problem } from './problem.js';

/** The most seconds until a node sends from its first output, if it is sure to. */
function longestWaitOf(flow: Flow, node: FlowNode): number | undefined {
  const [definition, settings] = [flow.definitionOf(node), flow.settingsOf(node)];
  if (!definition || !settings) return undefined;
  const hasChoice = (definition.outputs?.length ?? 1) > 1;
  return definition.longestWait?.(settings) ?? (definition.neverWaits && !hasChoice ? 0 : undefined);
}

/** For each node that the start of a phase is sure to reach, the most seconds that this takes. */
function arrivalsFrom(flow: Flow, starts: FlowNode[]): Map<FlowNode, number> {
  const arrivals = new Map(starts.map((start) => [start, 0]));
  for (const [node, seconds] of arrivals) {
    // Another wire into a node that waits may stop it.
    const wait = longestWaitOf(flow, node);
    if (wait === undefined || (wait > 0 && flow.edgesTo(node).length > 1)) continue;
    for (const edge of flow.edgesFrom(node))
      if (isWire(edge) && edge.port === 0 && !arrivals.has(edge.to)) arrivals.set(edge.to, seconds + wait);
  }
  return arrivals;
}

function checkPhase(flow: Flow, starts: FlowNode[], phase: string): Problem[] {
  const arrivals = [...arrivalsFrom(flow, starts)];
  const exits = arrivals.filter(([node]) => flow.phasesOf(node, 'enters').length > 0);
  const lasts = Math.min(...exits.map(([, seconds]) => seconds));
  const ends = `the phase "${phase}" ends ${lasts > 0 ? `after ${lasts} s` : 'at once'}`;
  return arrivals.flatMap(([node]) => {
    const settings = flow.settingsOf(node);
    const wait = settings && flow.definitionOf(node)?.shortestWait?.(settings);
    if (!wait || wait <= lasts || phasesAround(flow, node).length > 1) return [];
    return [{ node, text: `this wait never ends, since ${ends}; a game clock goes on through phases` }];
  });
}

export function checkWaits(flow: Flow): Problem[] {
  return flow.withRole('game').flatMap((game) => {
    const starts = flow.nodesOfGame(game.id).filter((node) => flow.definitionOf(node)?.role !== 'gate');
    const byPhase = grouped(starts, (node) => flow.phasesOf(node, 'handles'));
    return [...byPhase].flatMap(([phase, nodes]) => checkPhase(flow, nodes, phase));
  });
}
