// The parts that a flow implies for a board.

import { attempt } from './attempt.js';
import { boardOf, modelOf, nodesOnBoard } from './boards.js';
import { isWire, type Flow } from './flow.js';
import { placeOf, type Part } from './parts.js';
import { textOf, type FlowNode } from './stored.js';

/** The nodes that have something to add to a node's part, each with the port that joins the two. */
function markersOf(flow: Flow, node: FlowNode): { marker: FlowNode; port: number; parts: string }[] {
  const links = flow.after([node], ({ from }) => from === node || flow.definitionOf(from)?.role === 'wire');
  return [
    ...[...links].map((marker) => ({ marker, port: 0, parts: 'before' })),
    ...flow
      .feedsOf(node)
      .filter(isWire)
      .map(({ from, port }) => ({ marker: from, port, parts: 'after' })),
    ...flow
      .once(boardMarkers)
      .filter((marker) => boardOf(flow, marker) === boardOf(flow, node))
      .map((marker) => ({ marker, port: 0, parts: 'board' })),
  ];
}

function boardMarkers(flow: Flow): FlowNode[] {
  return flow.nodes.filter((node) => flow.definitionOf(node)?.marks?.parts === 'board');
}

/** Undefined for a node whose fields are wrong, which that node shows. */
export function partOf(flow: Flow, node: FlowNode): Part | undefined {
  const definition = flow.definitionOf(node);
  const settings = definition?.part && flow.settingsOf(node);
  if (!settings) return undefined;
  let part = attempt(() => {
    const model = modelOf(flow, boardOf(flow, node));
    for (const [key, field] of flow.fieldsOf(node))
      field.claims?.(textOf(node, key) || String(field.initial), node, model);
    return definition.part?.(settings, textOf(node, 'name'));
  });
  // The nearest one has the last word.
  for (const { marker, port, parts } of markersOf(flow, node).reverse()) {
    const { marks } = flow.definitionOf(marker) ?? {};
    const own = marks?.parts === parts && flow.settingsOf(marker);
    if (part && own) part = marks.mark(part, own, port);
  }
  return part;
}

/** One part in each place. A numbered button goes before a plain reader of its pin. */
export function partsOf(flow: Flow, boardName: string | undefined): Part[] {
  const parts = new Map<string, Part>();
  const isNumbered = (part?: Part): boolean => part?.kind === 'button' && part.number !== undefined;
  for (const part of nodesOnBoard(flow, boardName).flatMap((node) => partOf(flow, node) ?? [])) {
    const place = placeOf(part);
    if (!parts.has(place) || (isNumbered(part) && !isNumbered(parts.get(place)))) parts.set(place, part);
  }
  return [...parts.values()];
}
