// Runs in the editor: a new node takes the game, the board and the LCD of its tab.

import type { Definition } from '../flow/definition.js';
import type { FlowNode } from '../flow/stored.js';
import { equipmentFor } from '../flow/tabs/adoption.js';
import { tabsOf } from '../flow/tabs/tabs.js';
import { inputId } from './form.js';
import { editor } from './internals.js';
import type { Workspace } from './workspace.js';

/** For a node from the palette or the clipboard. True if it took anything. */
export function adopt(workspace: Workspace, node: FlowNode): boolean {
  const choices = equipmentFor(workspace.flow.once(tabsOf), node, node.z ?? '');
  // A pasted node is in the flows already, and counts among the users of its config nodes.
  const isPasted = Boolean(editor.nodes.node(node.id));
  if (isPasted) editor.nodes.updateConfigNodeUsers(node, { action: 'remove' });
  Object.assign(node, choices);
  if (isPasted) editor.nodes.updateConfigNodeUsers(node, { action: 'add' });
  return Object.keys(choices).length > 0;
}

/** A new config node exists only as its form. */
export function adoptInForm(workspace: Workspace, definition: Definition, node: FlowNode): void {
  if (editor.nodes.node(node.id)) return;
  const choices = equipmentFor(workspace.flow.once(tabsOf), node, editor.workspaces.active());
  for (const [key, id] of Object.entries(choices)) $(`#${inputId(definition, key)}`).val(id);
}
