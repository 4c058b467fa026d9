// The one reading of a flow, for the editor, the runtime, the drawings and the compiler.

import { attempt } from './attempt.js';
import {
  parseField,
  readSettings,
  upgraded,
  type Definition,
  type Fields,
  type Settings,
} from './definition.js';
import type { Environment } from './environment.js';
import { expand, type Origin } from './expand.js';
import type { Field } from './fields.js';
import { grouped } from './grouped.js';
import { stockDefinitionOf } from './stock/index.js';
import { textOf, wiresOf, type FlowNode } from './stored.js';

export type Definitions = ReadonlyMap<string, Definition>;

export interface Edge {
  from: FlowNode;
  port: number;
  to: FlowNode;
  /** Set where a node enters a phase, and leads to a node that handles it. */
  phase?: string;
  /** Set where no wire is drawn, since the one node hears what the other tells. */
  isHeard?: true;
}

export const isWire = ({ phase }: Edge): boolean => phase === undefined;

export class Flow {
  /** The nodes that run. In a subflow, `z` is the id of the subflow's node, as in Node-RED. */
  readonly nodes: readonly FlowNode[];
  private readonly origins: Map<FlowNode, Origin>;
  private readonly byId: Map<unknown, FlowNode>;
  private readonly phases = { enters: new Map<FlowNode, string[]>(), handles: new Map<FlowNode, string[]>() };
  private readonly memos = new Map<unknown, unknown>();

  constructor(
    readonly stored: readonly FlowNode[],
    private readonly definitions: Definitions,
    environment: Environment = () => undefined,
  ) {
    this.origins = expand(stored, environment);
    this.nodes = [...this.origins.keys()];
    this.byId = new Map(this.nodes.map((node) => [node.id, node]));
    for (const node of this.nodes) {
      const definition = definitions.get(node.type);
      if (definition?.upgrades)
        Object.assign(
          node,
          attempt(() => upgraded(definition, node)),
        );
    }
  }

  /** Works something out once for this flow. */
  once<Result>(derive: (flow: Flow) => Result): Result {
    if (!this.memos.has(derive)) this.memos.set(derive, derive(this));
    return this.memos.get(derive) as Result;
  }

  find(id: unknown): FlowNode | undefined {
    return this.byId.get(id);
  }

  /** A node in a subflow runs once for each use of the subflow. */
  copiesOf(storedId: string): FlowNode[] {
    return this.once(byStoredId).get(storedId) ?? [];
  }

  originOf(node: FlowNode): Origin {
    return this.origins.get(this.byId.get(node.id) ?? node) ?? { stored: node, groups: [] };
  }

  /** The id of its tab, also for a node within a subflow. */
  tabOf(node: FlowNode): string | undefined {
    const { instance } = this.originOf(node);
    return instance ? this.tabOf(instance) : node.z || undefined;
  }

  /** Undefined for a node of which nothing is known, such as a function. */
  definitionOf({ type }: Pick<FlowNode, 'type'>): Definition | undefined {
    return this.definitions.get(type) ?? stockDefinitionOf(type);
  }

  fieldsOf(node: FlowNode): [string, Field<unknown>][] {
    return Object.entries(this.definitionOf(node)?.fields ?? {});
  }

  /** Undefined if a field is wrong. */
  settingsOf(node: FlowNode): Settings<Fields> | undefined {
    const definition = this.definitionOf(node);
    return definition && attempt(() => readSettings(definition, node));
  }

  withRole(role: Definition['role'], nodes = this.nodes): FlowNode[] {
    return nodes.filter((node) => this.definitionOf(node)?.role === role);
  }

  /** What the editor shows on it. */
  labelOf(node: FlowNode): string {
    const subflow =
      node.type.startsWith('subflow:') && this.stored.find(({ id }) => node.type.endsWith(`:${id}`));
    const name = textOf(node, 'name') || textOf(subflow || undefined, 'name');
    const settings = name ? undefined : this.settingsOf(node);
    return name || (settings && this.definitionOf(node)?.label?.(settings)) || node.type;
  }

  /** Such as `Give Me the Binary > Round > "compare"`. */
  placeOf(node: FlowNode): string {
    const around = (inner: FlowNode): string[] => {
      const { tab, instance, groups } = this.originOf(inner);
      const outer = instance ? [...around(instance), this.labelOf(instance)] : [textOf(tab, 'label')];
      return [...outer, ...groups.map((group) => textOf(group, 'name'))];
    };
    return [...around(node).filter(Boolean), `"${this.labelOf(node)}"`].join(' > ');
  }

  /** The id of the game that the node is, or refers to. */
  gameOf(node: FlowNode): string | undefined {
    if (this.definitionOf(node)?.role === 'game') return node.id;
    const game = this.definitionOf(node)?.fields.game && this.find(node.game);
    return game ? game.id : undefined;
  }

  /** The nodes that refer to a game. */
  nodesOfGame(gameId: string): FlowNode[] {
    return (this.once(byGame).get(gameId) ?? []).filter(({ id }) => id !== gameId);
  }

  /** The phases that a node enters, or those that it handles. */
  phasesOf(node: FlowNode, use: 'enters' | 'handles'): string[] {
    const known = this.phases[use];
    const phases =
      known.get(node) ??
      this.fieldsOf(node)
        .filter(([, field]) => field.phaseUse === use)
        .flatMap(([key, field]) => attempt(() => parseField(field, node[key]) as string | string[]) ?? []);
    known.set(node, phases);
    return phases;
  }

  /** The nodes on its tab that hear what it tells. */
  hearersOf(node: FlowNode): FlowNode[] {
    const { tells } = this.definitionOf(node) ?? {};
    return (tells && this.once(byHearing).get(`${this.tabOf(node)} ${tells}`)) ?? [];
  }

  edgesFrom(node: FlowNode): Edge[] {
    return this.once(edgesOf).leaving.get(node) ?? [];
  }

  edgesTo(node: FlowNode): Edge[] {
    return this.once(edgesOf).arriving.get(node) ?? [];
  }

  /** These nodes and all that they lead to along the edges that pass the test, the nearest first. */
  after(starts: Iterable<FlowNode>, follows: (edge: Edge) => boolean): Set<FlowNode> {
    const found = new Set(starts);
    for (const node of found) for (const edge of this.edgesFrom(node)) if (follows(edge)) found.add(edge.to);
    return found;
  }

  /** The same, against the direction of the wires. */
  before(ends: Iterable<FlowNode>, follows: (edge: Edge) => boolean): Set<FlowNode> {
    const found = new Set(ends);
    for (const node of found) for (const edge of this.edgesTo(node)) if (follows(edge)) found.add(edge.from);
    return found;
  }

  /** The wires that end at a node, followed back through links, junctions and the borders of subflows. */
  feedsOf(node: FlowNode): Edge[] {
    const isLink = ({ from }: Edge): boolean => this.definitionOf(from)?.role === 'wire';
    return [...this.before([node], isLink)].flatMap((end) =>
      this.edgesTo(end).filter((edge) => isWire(edge) && !isLink(edge)),
    );
  }
}

function byStoredId(flow: Flow): Map<string, FlowNode[]> {
  return grouped(flow.nodes, (node) => [flow.originOf(node).stored.id]);
}

function byGame(flow: Flow): Map<string | undefined, FlowNode[]> {
  return grouped(flow.nodes, (node) => [flow.gameOf(node)]);
}

function byHearing(flow: Flow): Map<string, FlowNode[]> {
  return grouped(flow.nodes, (node) => [`${flow.tabOf(node)} ${flow.definitionOf(node)?.hears}`]);
}

function edgesOf(flow: Flow): Record<'leaving' | 'arriving', Map<FlowNode, Edge[]>> {
  const inGame = (node: FlowNode, phase: string): string => `${flow.gameOf(node)} ${phase}`;
  const handlers = grouped(flow.nodes, (node) =>
    flow.phasesOf(node, 'handles').map((phase) => inGame(node, phase)),
  );
  const edges = flow.nodes.flatMap((from): Edge[] => {
    return [
      ...wiresOf(from).flatMap((ids, port) =>
        ids.flatMap((id) => flow.find(id) ?? []).map((to) => ({ from, port, to })),
      ),
      ...flow.hearersOf(from).map((to): Edge => ({ from, port: 0, to, isHeard: true })),
      ...flow
        .phasesOf(from, 'enters')
        .flatMap((phase) =>
          (handlers.get(inGame(from, phase)) ?? []).map((to) => ({ from, port: 0, to, phase })),
        ),
    ];
  });
  return { leaving: grouped(edges, ({ from }) => [from]), arriving: grouped(edges, ({ to }) => [to]) };
}
