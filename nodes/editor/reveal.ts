import type { EditorRED } from 'node-red';

declare const RED: EditorRED;

/** Scrolls to a node or a group, and has it flash. A node is selected too. */
export function reveal(id: string): void {
  RED.view.reveal(id);
  // A config node is shown in a list of its own, and not on the canvas.
  if ('x' in (RED.nodes.node(id) ?? {})) RED.view.select(id);
}
