import { isWire, type Edge, type Flow } from '../../flow/flow.js';
import type { FlowNode } from '../../flow/stored.js';
import { phasesAround } from '../../flow/transitions.js';

/** True if a stopwatch can be read after this sleep, without being started again first. */
export function isTimed(flow: Flow, sleep: FlowNode): boolean {
  const onTab = flow.nodes.filter((node) => flow.tabOf(node) === flow.tabOf(sleep));
  const uses = onTab.flatMap((node) => {
    const definition = flow.definitionOf(node);
    const settings = definition?.stopwatch && flow.settingsOf(node);
    const use = settings && definition?.stopwatch?.(settings);
    return use ? [{ node, ...use }] : [];
  });
  const asleep = phasesAround(flow, sleep);
  const awoken = onTab.filter((node) => flow.phasesOf(node, 'handles').some((one) => asleep.includes(one)));

  return uses.some(({ node: reader, name, isStart }) => {
    if (isStart) return false;
    const starts = uses.filter((use) => use.isStart && use.name === name).map(({ node }) => node);
    const startedOnEntry = [...flow.before(starts, isWire)]
      .filter((node) => flow.definitionOf(node)?.role !== 'gate')
      .flatMap((node) => flow.phasesOf(node, 'handles'));
    const runsOn = ({ from, phase }: Edge): boolean =>
      !starts.includes(from) && !(phase && startedOnEntry.includes(phase));
    return phasesAround(flow, reader).length === 0 || flow.after([sleep, ...awoken], runsOn).has(reader);
  });
}
