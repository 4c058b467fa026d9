// What each tab uses, and what belongs to it. It reads the stored nodes, since a disabled tab has belongings too.

import { isSerialPath } from '../boards.js';
import type { Definition } from '../definition.js';
import type { Flow } from '../flow.js';
import { grouped } from '../grouped.js';
import { textOf, type FlowNode } from '../stored.js';

const SUBFLOW = 'subflow:';
const NOT_REFERENCES = ['id', 'type', 'z', 'name', 'label', 'info'];
const PAGE_PARTS = ['ui-page', 'ui-group'];

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]));
}

/** Any text in a node may be the id of another: in a wire, a field or a subflow's variable. */
export function withReferences(node: FlowNode, change: (id: string) => string): FlowNode {
  const fields = Object.entries(node).map(([key, value]) => [
    key,
    NOT_REFERENCES.includes(key) ? value : mapTexts(value, change),
  ]);
  const type = node.type.startsWith(SUBFLOW) ? SUBFLOW + change(node.type.slice(SUBFLOW.length)) : node.type;
  return { ...(Object.fromEntries(fields) as FlowNode), type };
}

export class Tabs {
  readonly all: FlowNode[];
  /** Config nodes and subflows. */
  private readonly usable: Map<string, FlowNode>;
  private readonly byHolder: Map<string | undefined, FlowNode[]>;
  private readonly uses = new Map<FlowNode, FlowNode[]>();
  private readonly beside = new Map<string, Set<FlowNode>>();

  constructor(readonly flow: Flow) {
    const { stored } = flow;
    this.all = stored.filter(({ type }) => type === 'tab');
    this.usable = new Map(
      stored.filter(({ type, x }) => type !== 'tab' && x === undefined).map((node) => [node.id, node]),
    );
    this.byHolder = grouped(stored, ({ z }) => [z || undefined]);
  }

  /** The nodes on a tab or in a subflow. */
  on(holderId: string): FlowNode[] {
    return this.byHolder.get(holderId) ?? [];
  }

  hasRole(node: FlowNode, role: Definition['role']): boolean {
    return this.flow.definitionOf(node)?.role === role;
  }

  /** A board, or a config node of ours: a game, an LCD, a chalkboard. */
  isEquipment(node: FlowNode): boolean {
    return this.hasRole(node, 'board') || this.flow.definitionOf(node)?.kind === 'config';
  }

  /** These nodes and all that they use, the nearest first. */
  reach(starts: Iterable<FlowNode>): Set<FlowNode> {
    const found = new Set(starts);
    for (const node of found) for (const used of this.usedBy(node)) found.add(used);
    return found;
  }

  /** The equipment that a tab uses, and that which stands unused on its board, such as an LCD with no text yet. */
  equipmentOf(holderId: string): FlowNode[] {
    const used = [...this.reach(this.on(holderId))].filter((node) => this.isEquipment(node));
    const elsewhere = this.usedBeside([holderId]);
    const spare = [...this.usable.values()].filter(
      (node) =>
        this.isEquipment(node) &&
        !used.includes(node) &&
        !elsewhere.has(node) &&
        [...this.reach([node])].some((each) => used.includes(each)),
    );
    return [...used, ...spare];
  }

  /** A tab with only stock nodes, and a board by its port, is no business of the arcade's. */
  isGame(tabId: string): boolean {
    return this.equipmentOf(tabId).some(
      (node) => !this.hasRole(node, 'board') || !isSerialPath(textOf(node, 'device') || '/'),
    );
  }

  /** All that the other tabs use. */
  usedBeside(tabIds: string[]): Set<FlowNode> {
    const used =
      this.beside.get(tabIds.join()) ??
      this.reach(this.all.flatMap(({ id }) => (tabIds.includes(id) ? [] : this.on(id))));
    this.beside.set(tabIds.join(), used);
    return used;
  }

  /** What makes up a game outside its tab: its equipment, the subflows that use that, and pages of its own. */
  outsideOf(tabId: string): FlowNode[] {
    const equipment = this.equipmentOf(tabId);
    const elsewhere = this.usedBeside([tabId]);
    const isOwn = (node: FlowNode): boolean =>
      node.type === 'subflow'
        ? [...this.reach([node])].some((each) => equipment.includes(each))
        : PAGE_PARTS.includes(node.type) && !elsewhere.has(node);
    return [...equipment, ...[...this.reach(this.on(tabId))].filter(isOwn)].filter(({ z }) => !z);
  }

  /** What has no more use once these tabs are gone. A node comes after those that it uses. */
  leftBehindBy(tabIds: string[]): FlowNode[] {
    const own = new Set(tabIds.filter((id) => this.isGame(id)).flatMap((id) => this.outsideOf(id)));
    const isGoing = (node: FlowNode): boolean =>
      own.has(node) || tabIds.includes(node.z ?? '') || own.has(this.usable.get(node.z ?? '') as FlowNode);
    const needed = this.reach(this.flow.stored.filter((node) => !isGoing(node)));
    const depth = (node: FlowNode): number => this.reach([node]).size;
    return [...own].filter((node) => !needed.has(node)).sort((a, b) => depth(a) - depth(b));
  }

  private usedBy(node: FlowNode): FlowNode[] {
    const known = this.uses.get(node);
    if (known) return known;
    const used = node.type === 'subflow' ? [...this.on(node.id)] : [];
    withReferences(node, (id) => {
      const other = this.usable.get(id);
      if (other) used.push(other);
      return id;
    });
    this.uses.set(node, used);
    return used;
  }
}

/** For `Flow.once`. */
export const tabsOf = (flow: Flow): Tabs => new Tabs(flow);
