/** A node as it stands in a flows file. */
export interface FlowNode {
  id: string;
  type: string;
  name?: string;
  z?: string;
  wires?: string[][];
  [field: string]: unknown;
}

/** A field that holds text or a number; anything else counts as blank. */
export function textOf(node: FlowNode | undefined, field: string): string {
  const value = node?.[field];
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** Leaves out disabled nodes and the nodes of disabled tabs. */
export function enabledNodes(flow: readonly FlowNode[]): FlowNode[] {
  const disabledTabs = new Set(flow.filter((node) => node.disabled).map((node) => node.id));
  return flow.filter((node) => !node.d && !disabledTabs.has(node.z ?? ''));
}

export function labelOf(node: Pick<FlowNode, 'name' | 'type'>): string {
  return node.name ? `"${node.name}"` : `an unnamed ${node.type} node`;
}
