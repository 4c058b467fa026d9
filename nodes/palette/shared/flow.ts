import type { NodeAPI } from 'node-red';
import type { FlowNode } from '../../wiring/flow.js';

/** Every node of the deployed flows, as it is stored. */
export function deployedNodes(RED: NodeAPI): FlowNode[] {
  const nodes: FlowNode[] = [];
  RED.nodes.eachNode((node) => nodes.push(node as unknown as FlowNode));
  return nodes;
}
