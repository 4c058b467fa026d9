import { isWire, type Edge, type Flow } from './flow.js';
import { textOf, wiresOf, type FlowNode } from './stored.js';

export const ANY_PHASE = 'any phase';

export interface Transition {
  from: string;
  to: string;
  causes: string[];
}

/** The node that stands for a phase: one that begins with it, best in a group named after it, or else a gate. */
export function homeOfPhase(flow: Flow, nodes: readonly FlowNode[], phase: string): FlowNode | undefined {
  const handlers = nodes.filter((node) => flow.phasesOf(node, 'handles').includes(phase));
  const starts = handlers.filter((node) => flow.definitionOf(node)?.role !== 'gate');
  const isInItsGroup = (node: FlowNode): boolean =>
    textOf(flow.originOf(node).groups.at(-1), 'name').toLowerCase().startsWith(phase);
  return starts.find(isInItsGroup) ?? starts[0] ?? handlers[0];
}

/** The phases to which the messages of a node can belong. */
export function phasesAround(flow: Flow, node: FlowNode): string[] {
  const handled = (each: FlowNode): string[] => flow.phasesOf(each, 'handles');
  const keepsPhase = (edge: Edge): boolean =>
    isWire(edge) && handled(edge.to).length === 0 && !flow.definitionOf(edge.to)?.outlivesPhases;
  return [...new Set([...flow.before([node], keepsPhase)].flatMap(handled))];
}

function causeOf(flow: Flow, { from: node, port }: Edge): string {
  const definition = flow.definitionOf(node);
  const settings = flow.settingsOf(node);
  const own = settings && definition?.cause?.(settings, port);
  if (own) return own;
  const isGate = (each: FlowNode): boolean => flow.definitionOf(each)?.role === 'gate';
  // A gate only lets the cause through.
  const before = isGate(node) && flow.edgesTo(node).find((edge) => isWire(edge) && !isGate(edge.from));
  if (before) return causeOf(flow, before);
  const [name, label] = [textOf(node, 'name'), definition?.outputs?.[port]];
  if (wiresOf(node).length > 1) return label ?? `${name || node.type}, output ${port + 1}`;
  return name || (label ?? node.type);
}

/** The phase changes of a game, found by following the wires back from each node that enters a phase. */
export function transitionsOf(flow: Flow, gameId: string): Transition[] {
  const own = flow.nodesOfGame(gameId);

  const transitions = new Map<string, Transition>();
  for (const entry of own) {
    const [to] = flow.phasesOf(entry, 'enters');
    if (to === undefined) continue;
    for (const feed of flow.edgesTo(entry)) {
      const sources = phasesAround(flow, feed.from);
      for (const from of sources.length > 0 ? sources : [ANY_PHASE]) {
        const causes = new Set(transitions.get(`${from},${to}`)?.causes).add(causeOf(flow, feed));
        transitions.set(`${from},${to}`, { from, to, causes: [...causes] });
      }
    }
  }
  return [...transitions.values()];
}
