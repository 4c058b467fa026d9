// What is wrong with the running flows: shown on the node and on its game's page, until it is mended.

import { EventEmitter } from 'node:events';
import type { Node } from 'node-red';
import { problemOf } from '../flow/attempt.js';
import { boardNamesOf, boardOf, isArcadeBoard, nodesOnBoard } from '../flow/boards.js';
import { describeProblem, problemsOf } from '../flow/checks/index.js';
import { checkWiring } from '../flow/checks/pins.js';
import type { Flow } from '../flow/flow.js';
import { grouped } from '../flow/grouped.js';
import type { FlowNode } from '../flow/stored.js';
import type { Arcade } from './arcade.js';

const MAX_ERROR_LENGTH = 400;
/** Moving a node mends nothing. */
const POSITION = ['x', 'y', 'w', 'h'];

interface LogEntry {
  level: number;
  msg: unknown;
  id?: string;
}

function byTab(flow: Flow): Map<string | undefined, FlowNode[]> {
  return grouped(flow.nodes, (node) => [flow.tabOf(node)]);
}

/** The boards on whose pages each tab's errors show. */
function boardsByTab(flow: Flow): Map<string | undefined, string[]> {
  const ours = boardNamesOf(flow).filter((name) =>
    flow.withRole('board', nodesOnBoard(flow, name)).some(({ id }) => isArcadeBoard(flow, id)),
  );
  return grouped(ours, (name) => [
    ...new Set(nodesOnBoard(flow, name).flatMap((node) => flow.tabOf(node) ?? [])),
  ]);
}

function boardsOf(flow: Flow, node: FlowNode): string[] {
  const tab = flow.tabOf(node);
  return tab ? (flow.once(boardsByTab).get(tab) ?? []) : [boardOf(flow, node) ?? []].flat();
}

/** All that has a say in what a node does: the nodes of its tab, and the config nodes that they use. */
function surroundingsOf(flow: Flow, id: string): string {
  const node = flow.find(id);
  const neighbours = (node && flow.once(byTab).get(flow.tabOf(node))) ?? [];
  const configs = neighbours.flatMap((each) =>
    Object.values(each).flatMap((value) => flow.find(value) ?? []),
  );
  return JSON.stringify([...new Set([...neighbours, ...configs])], (key, value: unknown) =>
    POSITION.includes(key) ? undefined : value,
  );
}

export class Errors {
  private readonly failedStarts = new Map<Node, { text: string; start: () => void }>();
  /** What was logged while the flows ran, by node id, the latest last. */
  private readonly logged = new Map<string, string>();
  /** What the flow as a whole shows to be wrong, by node id. */
  private found = new Map<string, string>();
  private red = new Set<Node>();
  private isDeploying = false;

  constructor(private readonly arcade: Arcade) {
    const { log } = arcade.RED;
    log.addHandler(
      new EventEmitter().on('log', (entry: LogEntry) => entry.level === log.ERROR && this.note(entry)),
    );
  }

  /** A start that fails is tried again after each deploy, since a change to another node may have mended it. */
  start(node: Node, start: () => void): void {
    const [text, earlier] = [problemOf(start), this.failedStarts.get(node)];
    if (text === undefined) return void this.failedStarts.delete(node);
    this.failedStarts.set(node, { text, start });
    if (!earlier) node.on('close', () => this.failedStarts.delete(node));
    if (text !== earlier?.text) node.error(text);
  }

  /** For a part of a start that had to wait for the board. */
  startLater(node: Node, start: () => void): void {
    this.start(node, start);
    if (!this.isDeploying) this.show();
  }

  whyNotStarted(node: Node): string | undefined {
    return this.failedStarts.get(node)?.text;
  }

  /** An error that came with a message stays through a deploy that changes only other tabs, or leaves its cause. */
  beginDeploy(before: Flow, after: Flow): void {
    this.isDeploying = true;
    const isRestart = this.logged.size > 0 && JSON.stringify(before.stored) === JSON.stringify(after.stored);
    for (const id of this.logged.keys()) {
      const isFlagged = after.once(problemsOf).some(({ node }) => node.id === id);
      if (!isFlagged && (isRestart || surroundingsOf(before, id) !== surroundingsOf(after, id)))
        this.logged.delete(id);
    }
  }

  endDeploy(): void {
    const { flow, settings } = this.arcade;
    for (const [node, { start }] of [...this.failedStarts]) this.start(node, start);
    const missing = flow.nodes
      .filter(({ type }) => settings.missingTypes?.has(type))
      .map((node) => ({
        node,
        text: `the node type "${node.type}" is not installed, so this tab does not run`,
      }));
    for (const [first] of grouped(missing, ({ node }) => [`${flow.tabOf(node)} ${node.type}`]).values())
      if (first) this.arcade.RED.log.warn(describeProblem(flow, first));
    const doubled = checkWiring(flow).filter(({ isOnlyFound }) => isOnlyFound);
    this.found = new Map([...missing, ...doubled].map(({ node, text }) => [node.id, text]));
    this.isDeploying = false;
    this.show();
  }

  /** Node-RED logs an error that no Catch node took. */
  private note({ id = '', msg }: LogEntry): void {
    const { flow, RED } = this.arcade;
    const [node, running] = [flow.find(id), RED.nodes.getNode(id)];
    if (!node?.z || boardsOf(flow, node).length === 0) return;
    // Our own nodes name themselves, for the sake of Catch nodes.
    const text = (msg instanceof Error ? msg.message : String(msg)).replace(`${flow.placeOf(node)}: `, '');
    const hasNotStarted = [...this.failedStarts.keys()].some(
      (failed) => failed === running || failed.id === id,
    );
    if (hasNotStarted || this.logged.get(id) === text) return;
    this.logged.delete(id);
    this.logged.set(id, text);
    if (!this.isDeploying) this.show();
  }

  private show(): void {
    const { flow, boards, engine, RED } = this.arcade;
    const starts = [...this.failedStarts].map(([{ id }, { text }]) => [id, text] as const);
    const errors = [...starts, ...this.found, ...[...this.logged].reverse()];
    const texts = new Map<string, string>();
    const earlier = this.red;
    this.red = new Set();
    for (const [id, text] of errors) {
      const [node, running] = [flow.find(id), RED.nodes.getNode(id) as Node | null];
      if (running && !this.red.has(running))
        engine.statuses.showError(running, text.slice(0, MAX_ERROR_LENGTH));
      if (running) this.red.add(running);
      if (!node) continue;
      const told = `The flow has an error in ${flow.placeOf(node)}: ${text}`.slice(0, MAX_ERROR_LENGTH);
      for (const board of boardsOf(flow, node)) if (!texts.has(board)) texts.set(board, told);
    }
    for (const node of earlier)
      if (!this.red.has(node) && RED.nodes.getNode(node.id) === node) engine.statuses.clearError(node);
    for (const name of boardNamesOf(flow)) boards.find(name)?.setFlowError(texts.get(name));
  }
}
