// Runs in the editor: the parts of Node-RED's editor that its published types leave out.

import type { FlowNode } from '../flow/stored.js';

export interface HistoryEvent {
  t: string;
  dirty?: boolean;
  workspaces?: FlowNode[];
  nodes?: unknown[];
  [more: string]: unknown;
}

interface Internals {
  history: { peek(): HistoryEvent | undefined; replace(event: HistoryEvent): void };
  keyboard: { enable(): void; disable(): void };
  nodes: {
    id: () => string;
    node(id: string): FlowNode | undefined;
    workspace(id: string): FlowNode | undefined;
    convertNode(node: unknown, options: { credentials: boolean }): FlowNode;
    import: (nodes: unknown, options?: { markChanged?: boolean }) => unknown;
    remove(id: string): void;
    updateConfigNodeUsers(node: FlowNode, options: { action: 'add' | 'remove' }): void;
  };
  sidebar: { config: { refresh(): void } };
  subflow: { removeSubflow(id: string): object };
  view: { importNodes: (nodes: unknown, options?: object) => unknown };
  workspaces: { active(): string; delete(tab: FlowNode): void };
}

declare const RED: Internals;

export const editor = RED;
