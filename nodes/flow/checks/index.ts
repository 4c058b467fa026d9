// What cannot work in a flow, found without running it.

import { problemOf } from '../attempt.js';
import { isArcadeBoard } from '../boards.js';
import { readSettings } from '../definition.js';
import { variableIn } from '../environment.js';
import type { Flow } from '../flow.js';
import type { FlowNode } from '../stored.js';
import { checkDrivers } from './drivers.js';
import { checkLoops } from './loops.js';
import { checkPhases } from './phases.js';
import { checkWiring } from './pins.js';
import type { Problem } from './problem.js';
import { checkValues } from './values.js';
import { checkVariables } from './variables.js';
import { checkWaits } from './waits.js';

/** Tabs with none of our nodes and none of our boards are not ours to judge. */
function nodesOnOurTabs(flow: Flow): FlowNode[] {
  const isOurs = (node: FlowNode): boolean =>
    (flow.definitionOf(node)?.kind ?? 'stock') !== 'stock' || isArcadeBoard(flow, node.arduino);
  const tabs = new Set(flow.nodes.filter(isOurs).map((node) => flow.tabOf(node)));
  return flow.nodes.filter((node) => tabs.has(flow.tabOf(node)));
}

/** A field whose variable is not known here is judged when the node starts. */
export function checkSettings(flow: Flow, nodes: readonly FlowNode[]): Problem[] {
  return nodes.flatMap((node) => {
    const definition = flow.definitionOf(node);
    const isJudged =
      definition?.kind !== 'stock' && !flow.fieldsOf(node).some(([key]) => variableIn(node[key]));
    const text =
      flow.originOf(node).problem ??
      (definition && isJudged ? problemOf(() => readSettings(definition, node)) : '');
    return text ? [{ node, text }] : [];
  });
}

/** The editor checks other fields as they are typed. */
function hasVariables(flow: Flow, node: FlowNode): boolean {
  const { stored, problem } = flow.originOf(node);
  return problem !== undefined || Object.values(stored).some(variableIn);
}

export function problemsOf(flow: Flow): Problem[] {
  const nodes = nodesOnOurTabs(flow);
  return [
    ...checkSettings(
      flow,
      nodes.filter((node) => hasVariables(flow, node)),
    ),
    ...checkWiring(flow),
    ...checkPhases(flow),
    ...checkLoops(flow, nodes),
    ...checkWaits(flow),
    ...checkDrivers(flow),
    ...checkVariables(flow, nodes),
    ...checkValues(flow, nodes),
  ];
}

export function describeProblem(flow: Flow, { node, text }: Problem): string {
  return `${flow.placeOf(node)}: ${text}`;
}
