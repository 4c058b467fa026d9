// Runs in the editor: a game that is imported a second time becomes a copy.

import type { EditorRED } from 'node-red';
import { textOf, type FlowNode } from '../../flow/stored.js';
import { keptApart } from '../../flow/tabs/imports.js';
import { editor } from '../internals.js';
import { storedNodes, type Workspace } from '../workspace.js';
import { plain } from './dialog.js';

declare const RED: EditorRED;

const holdsTab = (nodes: unknown): nodes is FlowNode[] =>
  Array.isArray(nodes) && nodes.some((node: FlowNode | null) => node?.type === 'tab');

/** Runs an import with its list changed in place: after asking about other clashes, Node-RED imports that list again. */
function importApart<Result>(workspace: Workspace, imported: unknown, run: () => Result): Result | undefined {
  if (!holdsTab(imported)) return run();
  let apart;
  try {
    apart = keptApart(imported, storedNodes(), (nodes) => workspace.flowOf(nodes), editor.nodes.id);
  } catch (error) {
    return void RED.notify(plain(`Nothing was imported. ${(error as Error).message}`), 'error');
  }
  imported.splice(0, imported.length, ...apart.nodes);
  const result = run();
  for (const tab of apart.copies) {
    // Node-RED would hang the nodes of the open tab on the pointer.
    queueMicrotask(() => RED.workspaces.show(tab.id));
    const label = textOf(tab, 'label');
    RED.notify(plain(`That game is here already, so "${label}" has a board and a page of its own.`));
  }
  return result;
}

/** Node-RED has no hook for imports. */
export function keepImportsApart(workspace: Workspace): void {
  const [{ importNodes }, { import: add }] = [editor.view, editor.nodes];
  editor.view.importNodes = (nodes, options) =>
    importApart(workspace, nodes, () => importNodes(nodes, options));
  // A paste calls only this one. So do loading and Undo, which mark nothing as changed.
  editor.nodes.import = (nodes, options) =>
    options?.markChanged ? importApart(workspace, nodes, () => add(nodes, options)) : add(nodes, options);
}
