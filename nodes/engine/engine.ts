import type { Node, NodeAPI, NodeMessage } from 'node-red';
import type { Link } from '../board/link.js';
import { describeLoop } from '../flow/checks/loops.js';
import type { Flow } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import type { Game } from './game.js';
import { Lane, type Delivery, type LaneRules } from './lane.js';
import type { Pause } from './pause.js';
import { Statuses } from './statuses.js';
import { Trace } from './trace.js';
import { Visits } from './visit.js';

interface SendEvent {
  msg: NodeMessage;
  source: { node: Node };
  destination: { node: Node };
}

/** Takes over Node-RED's delivery of messages on the tabs of games. doc/nodes.md has the rules. */
export class Engine implements LaneRules {
  readonly statuses = new Statuses();
  readonly visits = new Visits();
  readonly games = new Set<Game>();
  readonly trace: Trace;
  readonly pauses = new Map<Link | undefined, Pause>();
  /** Our own nodes, which tell the lane themselves when they need longer. */
  readonly ownNodes = new WeakSet<Node>();
  /** By the id of a game node, or of a tab. */
  private lanes = new Map<string, Lane>();
  private gameTabs = new Set<string>();

  constructor(
    RED: NodeAPI,
    private flow: Flow,
  ) {
    this.trace = new Trace(RED, (node) => this.lanes.get(this.tabOf(node)));
    // Twice, since a pause may also begin in the middle of a deploy.
    for (const event of ['flows:stopping', 'flows:started'])
      RED.events.on(event, () => this.pauses.forEach((pause) => pause.end('a deploy')));
    // The hook must declare one parameter, or Node-RED waits for a callback.
    const hooks = RED.hooks as unknown as { add(name: string, hook: (event: SendEvent) => unknown): void };
    hooks.add('preDeliver.arcade', ({ msg, source, destination: { node: to } }) => {
      const tab = this.tabOf(to);
      if (!this.gameTabs.has(tab)) return undefined;
      const delivery = { from: source.node, to, msg };
      this.trace.noteCatch(delivery);
      this.laneOf(tab).deliver(delivery);
      return false;
    });
  }

  /** A game and its tabs share a lane. A game that a deploy leaves running keeps its own. */
  follow(flow: Flow): void {
    this.flow = flow;
    const earlier = this.lanes;
    this.lanes = new Map();
    this.gameTabs = new Set();
    for (const node of flow.nodes) {
      const [tab, game] = [flow.tabOf(node), flow.gameOf(node)];
      if (!tab || !game) continue;
      const lane = this.lanes.get(tab) ?? this.lanes.get(game) ?? earlier.get(game) ?? new Lane(this);
      this.lanes.set(tab, lane).set(game, lane);
      this.gameTabs.add(tab);
    }
  }

  laneOf(gameOrTab: string): Lane {
    const lane = this.lanes.get(gameOrTab) ?? new Lane(this);
    this.lanes.set(gameOrTab, lane);
    return lane;
  }

  /** The node as the flow has it. */
  storedOf({ id, type, name, z }: Node): FlowNode {
    return this.flow.find(id) ?? { id, type, name, z };
  }

  /** Also for a node within a subflow. */
  tabOf(node: Node): string {
    return this.flow.tabOf(this.storedOf(node)) ?? '';
  }

  admits({ from, to, msg }: Omit<Delivery, 'to'> & Partial<Delivery>): boolean {
    if (to) for (const game of this.games) game.markIfHelped(to.id, msg);
    const phase = this.visits.endedPhaseOf(msg);
    if (phase !== undefined) this.showDropped(from, phase);
    return phase === undefined;
  }

  keeps(lane: Lane, delivery: Delivery): boolean {
    return this.pauses.size > 0 && [...this.pauses.values()].some((pause) => pause.keeps(lane, delivery));
  }

  showDropped(node: Node, phase: string): void {
    this.statuses.show(node, { fill: 'grey', shape: 'ring', text: `dropped: ${phase} had ended` });
    this.trace.note(node, 'dropped', `${phase} had ended`);
  }

  onEvent(lane: Lane, first: Delivery): void {
    this.trace.noteEvent(lane, first);
  }

  /** Function nodes, templates and JSONata answer through a promise. */
  mayAnswerLate(node: Node, hasSent: boolean): boolean {
    const { wires = [] } = node as Node & { wires?: string[][] };
    return (
      (!hasSent || node.type === 'function') &&
      !this.ownNodes.has(node) &&
      wires.some(({ length }) => length > 0)
    );
  }

  onLoop(lane: Lane, loop: Node[]): void {
    for (const game of this.games) if (game.lane === lane) game.stop();
    const names = describeLoop(loop.map((node) => this.flow.labelOf(this.storedOf(node))));
    const text = `the game was stopped, since it went round without ever waiting: ${names}`;
    for (const node of loop)
      this.statuses.show(node, { fill: 'red', shape: 'ring', text: 'in a loop that never waits' });
    loop[0]?.error(text);
  }
}
