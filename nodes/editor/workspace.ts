// Runs in the editor: the flows as they stand there, open form included, and what is wrong with them.

import type { EditorRED } from 'node-red';
import { problemsOf } from '../flow/checks/index.js';
import type { Problem } from '../flow/checks/problem.js';
import { variableIn } from '../flow/environment.js';
import { Flow, type Definitions } from '../flow/flow.js';
import { grouped } from '../flow/grouped.js';
import { boardNode } from '../flow/stock/arduino.js';
import { textOf, type FlowNode } from '../flow/stored.js';
import { boardNameOf } from '../flow/tabs/names.js';
import { tabsOf, type Tabs } from '../flow/tabs/tabs.js';

declare const RED: EditorRED;

const CHANGES = ['nodes', 'links', 'flows', 'groups', 'subflows'].flatMap((things) =>
  ['add', 'change', 'remove'].map((change) => `${things}:${change}`),
);
const SETTLE_MS = 50;

export function storedNodes(): FlowNode[] {
  return RED.nodes.createCompleteNodeSet({ credentials: false } as never) as FlowNode[];
}

function problemsById(flow: Flow): Map<string, Problem[]> {
  return grouped(problemsOf(flow), ({ node }) => {
    // A subflow's node also shows what is wrong inside it.
    const ids = [];
    for (let each: FlowNode | undefined = node; each; each = flow.originOf(each).instance)
      ids.push(flow.originOf(each).stored.id);
    return ids;
  });
}

/** A property of a node's `defaults`. Node-RED shows a returned text only if the function takes two parameters. */
export function validator(problemOf: (node: FlowNode, value: unknown) => string | undefined): object {
  return {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    validate(this: FlowNode, value: unknown, _options: unknown): string | true {
      return problemOf(this, value) ?? true;
    },
  };
}

/** Calls `extend` for each node type, whether its package is loaded before ours or after. */
export function forEachType<Type>(extend: (type: string, definition: Type) => void): void {
  const each = (type: string): void => extend(type, RED.nodes.getType(type) as Type);
  RED.nodes.registry.getNodeTypes().forEach(each);
  RED.events.on('registry:node-type-added', each);
}

export class Workspace {
  private open?: { node: FlowNode; idPrefix: string; keys: string[] };
  private read?: Flow;
  /** Node-RED validates each node as it loads them. The pass that follows the load checks them all anyway. */
  private isLoading = RED.nodes.getWorkspaceOrder().length === 0;
  private last?: { text: string; flow: Flow };

  /** A change to one node can mend or break another: a pin it took, or a phase it handled. */
  constructor(private readonly definitions: Definitions) {
    let timer: number | undefined;
    for (const event of [...CHANGES, 'editor:close', 'workspace:dirty']) {
      RED.events.on(event, () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => this.revalidate(), SETTLE_MS);
      });
    }
  }

  /** Read once for a whole pass of validation. */
  get flow(): Flow {
    if (this.read) return this.read;
    queueMicrotask(() => (this.read = undefined));
    const stored = storedNodes();
    const edited = this.open && this.withFormValues(this.open.node);
    const nodes = stored.map((node) => (node.id === edited?.id ? { ...node, ...this.formValues() } : node));
    // A config node is not a part of the flows until its form is first closed.
    if (edited && !edited.z && !stored.some(({ id }) => id === edited.id))
      nodes.push({ id: edited.id, type: edited.type, ...this.formValues() });
    // Node-RED validates several times for each key that is typed.
    const text = JSON.stringify(nodes);
    if (text !== this.last?.text) this.last = { text, flow: this.flowOf(nodes) };
    return (this.read = this.last.flow);
  }

  flowOf(nodes: readonly FlowNode[]): Flow {
    return new Flow(nodes, this.definitions);
  }

  /** The tabs as they stand at this moment. */
  get tabs(): Tabs {
    return tabsOf(this.flowOf(storedNodes()));
  }

  /** Reads just the nodes on the way, since Node-RED asks for labels all the time. */
  boardOf(node: FlowNode): string | undefined {
    const chain = new Set([node]);
    for (const each of chain)
      for (const [key, { control }] of Object.entries(this.definitions.get(each.type)?.fields ?? {})) {
        const config = control.kind === 'config' && (RED.nodes.node(textOf(each, key)) as FlowNode | null);
        if (config) chain.add(config);
      }
    const board = [...chain].find(({ type }) => type === boardNode.type);
    return board && boardNameOf(board);
  }

  /** Calls `onEdit` now and after each change to the node's form. */
  followForm(node: FlowNode, idPrefix: string, keys: string[], onEdit: (node: FlowNode) => void): void {
    const follow = (): void => {
      this.open = { node, idPrefix, keys };
      this.read = undefined;
      onEdit(this.withFormValues(node));
    };
    $(keys.map((key) => `#${idPrefix}${key}`).join()).on('input change', follow);
    follow();
  }

  withFormValues(node: FlowNode): FlowNode {
    return this.open?.node.id === node.id ? { ...node, ...this.formValues() } : node;
  }

  /** What is wrong with a field, given the rest of the flows. */
  problemIn({ id }: FlowNode, key: string): string | undefined {
    return this.problemsOf(id).find(({ field }) => field === key)?.text;
  }

  /** What is wrong with a node besides. Node-RED checks no field that holds a variable, so those count here. */
  otherProblems(node: FlowNode): string[] {
    const texts = this.problemsOf(node.id)
      .filter(({ node: { type }, field }) => !field || type !== node.type || variableIn(node[field]))
      .map((problem) =>
        problem.node.type === node.type
          ? problem.text
          : `"${this.flow.labelOf(problem.node)}": ${problem.text}`,
      );
    return [...new Set(texts)];
  }

  private problemsOf(id: string): Problem[] {
    return this.isLoading ? [] : (this.flow.once(problemsById).get(id) ?? []);
  }

  private formValues(): Record<string, unknown> {
    const { keys = [], idPrefix } = this.open ?? {};
    const inputs = keys
      .map((key) => [key, $(`#${idPrefix}${key}`)] as const)
      .filter(([, input]) => input.length > 0);
    return Object.fromEntries(
      inputs.map(([key, input]) => [key, input.is(':checkbox') ? input.is(':checked') : input.val()]),
    );
  }

  private revalidate(): void {
    this.isLoading &&= RED.nodes.getWorkspaceOrder().length === 0;
    if ($('.red-ui-tray').length === 0) this.open = undefined;
    const check = (each: object): boolean => {
      const node = each as FlowNode;
      if (!this.flow.definitionOf(node)) return true;
      const before = JSON.stringify([node.valid, node.validationErrors]);
      RED.editor.validateNode(node);
      if (before !== JSON.stringify([node.valid, node.validationErrors])) node.dirty = true;
      return true;
    };
    RED.nodes.eachConfig(check);
    RED.nodes.eachNode(check);
    RED.view.redraw();
  }
}
