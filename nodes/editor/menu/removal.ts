// Runs in the editor: however a game's tab is deleted, what belongs to it goes in the same step.

import type { EditorRED } from 'node-red';
import type { FlowNode } from '../../flow/stored.js';
import { pagesToHandOver } from '../../flow/tabs/pages.js';
import { tabsOf } from '../../flow/tabs/tabs.js';
import { editor, type HistoryEvent } from '../internals.js';
import { storedNodes, type Workspace } from '../workspace.js';

declare const RED: EditorRED;

function remove({ id, type }: FlowNode): HistoryEvent {
  if (type === 'subflow') return { t: 'delete', ...editor.subflow.removeSubflow(id) };
  const nodes = [editor.nodes.node(id)];
  editor.nodes.remove(id);
  return { t: 'delete', nodes };
}

function tidyAfter(workspace: Workspace, deletion: HistoryEvent): void {
  const gone = (deletion.workspaces ?? []).map(({ id, type }) => ({ id, type }));
  const goneIds = gone.map(({ id }) => id);
  const removed = (deletion.nodes ?? []).map((node) =>
    editor.nodes.convertNode(node, { credentials: false }),
  );
  const before = tabsOf(workspace.flowOf([...storedNodes(), ...gone, ...removed]));

  // Undo goes backwards, and so brings a board back before the nodes that use it.
  const events = before.leftBehindBy(goneIds).reverse().map(remove);
  const pages = pagesToHandOver(before, goneIds, editor.nodes.id);
  if (pages.length > 0) {
    editor.nodes.import(pages, { markChanged: true });
    events.push({ t: 'add', nodes: pages.map(({ id }) => id) });
  }
  if (events.length === 0) return;
  editor.history.replace({ t: 'multi', events: [deletion, ...events], dirty: deletion.dirty });
  editor.sidebar.config.refresh();
  RED.view.redraw(true);
}

export function tidyAfterDeletedTabs(workspace: Workspace): void {
  // Node-RED notes the deletion just after this event. Undo and Redo remove tabs too, and note none.
  RED.events.on('flows:remove', (tab: FlowNode) =>
    queueMicrotask(() => {
      const last = editor.history.peek();
      if (last?.t === 'delete' && last.workspaces?.some(({ id }) => id === tab.id))
        tidyAfter(workspace, last);
    }),
  );
}
