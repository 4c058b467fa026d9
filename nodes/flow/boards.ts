// The boards that a flow names.

import type { Flow } from './flow.js';
import { grouped } from './grouped.js';
import { DEFAULT_MODEL, parseModel, PINOUTS, type Model } from './pinouts.js';
import { textOf, type FlowNode } from './stored.js';

/** Each emulated board takes a few percent of a core. */
export const MAX_BOARDS = 16;

/** What the port field of a board node says. */
export type BoardAddress = { name: string; path?: undefined } | { name: string; path: string };

export function isSerialPath(text: string): boolean {
  return /[/\\]|^COM\d+$/i.test(text);
}

/** Board names ignore case and outer spaces; so do Windows' COM ports. Other paths ignore only the spaces. */
export function parseBoardAddress(device: string): BoardAddress {
  const text = device.trim().replace(/^com(?=\d+$)/i, 'COM');
  return isSerialPath(text) ? { name: text, path: text } : { name: text.toLowerCase() };
}

function boardNodes(flow: Flow): Map<string, FlowNode[]> {
  return grouped(flow.withRole('board'), (node) => [parseBoardAddress(textOf(node, 'device')).name]);
}

export function boardNamesOf(flow: Flow): string[] {
  return [...flow.once(boardNodes).keys()];
}

/** The name of the board that a node is, or uses: itself or through its LCD, game or chalkboard. */
export function boardOf(flow: Flow, node: FlowNode): string | undefined {
  if (flow.definitionOf(node)?.role === 'board') return parseBoardAddress(textOf(node, 'device')).name;
  for (const [key, { control }] of flow.fieldsOf(node)) {
    const config = control.kind === 'config' ? flow.find(node[key]) : undefined;
    if (control.kind === 'config' && config?.type === control.type) return boardOf(flow, config);
  }
  return undefined;
}

function byBoard(flow: Flow): Map<string | undefined, FlowNode[]> {
  return grouped(flow.nodes, (node) => [boardOf(flow, node)]);
}

export function nodesOnBoard(flow: Flow, boardName: string | undefined): FlowNode[] {
  return boardName === undefined ? [] : (flow.once(byBoard).get(boardName) ?? []);
}

/** Whether a node other than the stock ones uses the board. */
export function hasOurNodes(flow: Flow, boardName: string): boolean {
  return nodesOnBoard(flow, boardName).some((node) => flow.definitionOf(node)?.kind !== 'stock');
}

/** A board node is the arcade's if it holds a name, or if a node other than the stock ones uses it. */
export function isArcadeBoard(flow: Flow, boardNodeId: unknown): boolean {
  const boardNode = flow.find(boardNodeId);
  if (!boardNode) return false;
  const device = textOf(boardNode, 'device');
  return (
    (device !== '' && !isSerialPath(device)) ||
    nodesOnBoard(flow, boardOf(flow, boardNode)).some(
      (node) => node.arduino === boardNodeId && flow.definitionOf(node)?.kind !== 'stock',
    )
  );
}

/** Several board nodes may name one board. Those that choose a model must agree, or this throws. */
export function modelOf(flow: Flow, boardName: string | undefined): Model {
  const nodes = boardName === undefined ? [] : (flow.once(boardNodes).get(boardName) ?? []);
  const chosen = nodes.map((node) => textOf(node, 'model')).filter(Boolean);
  const [model = DEFAULT_MODEL, other] = new Set(chosen.map(parseModel));
  if (!other) return model;
  const models = `${PINOUTS[model].noun} in one board node and ${PINOUTS[other].noun} in another`;
  throw new Error(`"${boardName}" is ${models}; choose the same Model in both`);
}
