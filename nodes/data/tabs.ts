// Node-RED runs a node only if its tab is in the file, and an exported selection comes without one.

import { textOf, type FlowNode } from '../flow/stored.js';

const isHolder = ({ type }: FlowNode): boolean => type === 'tab' || type === 'subflow';

/** Config nodes have no place on the canvas, and need no tab. */
const isOnCanvas = (node: FlowNode): boolean => !isHolder(node) && 'x' in node && 'y' in node;

function firstFree(prefix: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(prefix + number)) number++;
  taken.add(prefix + number);
  return prefix + number;
}

/** Adds each tab that a node names and the flows lack. Nodes that name none share a new one. */
export function withTabs(flows: FlowNode[]): FlowNode[] {
  const holders = new Set<unknown>(flows.filter(isHolder).map(({ id }) => id));
  const strays = new Set(flows.filter((node) => isOnCanvas(node) && !holders.has(node.z)));
  if (strays.size === 0) return flows;

  const ids = new Set(flows.map(({ id }) => id));
  const spareId = firstFree('tab-', new Set([...ids, ...flows.map((node) => textOf(node, 'z'))]));
  const tabIdOf = ({ z }: FlowNode): string => (typeof z === 'string' && z && !ids.has(z) ? z : spareId);
  const labels = new Set(flows.filter(isHolder).map((tab) => textOf(tab, 'label')));
  return [
    ...flows.map((node) => (strays.has(node) ? { ...node, z: tabIdOf(node) } : node)),
    ...[...new Set([...strays].map(tabIdOf))].map((id) => ({
      id,
      type: 'tab',
      label: firstFree('Flow ', labels),
    })),
  ];
}

/** Why these flows do nothing, if that is so. */
export function whyNothingRuns(flows: FlowNode[]): string | undefined {
  const tabs = flows.filter(({ type }) => type === 'tab');
  const isUsed = ({ id }: FlowNode): boolean => flows.some(({ z }) => z === id);
  if (tabs.some((tab) => !tab.disabled && isUsed(tab))) return undefined;
  return tabs.some(isUsed) ? 'every tab with nodes on it is disabled' : 'it has no tab with nodes on it';
}
