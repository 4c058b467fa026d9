import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { Node, NodeAPI } from 'node-red';
import { StockAdapter } from '../board/stock-adapter.js';
import { Flow, type Definitions } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import { SCORES_FILE } from '../scores/file.js';
import { Scorekeeper } from '../scores/scorekeeper.js';
import { Boards } from './boards.js';
import { Engine } from './engine.js';
import { Errors } from './errors.js';
import { Feeds } from './feeds.js';
import { Homecoming } from './homecoming.js';
import type { ArcadeSettings } from './settings.js';

export const PLUGIN_ID = 'arduino-arcade';

/** All that outlives a deploy. The plugin makes one, and the nodes and the pages share it. */
export class Arcade extends EventEmitter<{ deployed: [] }> {
  /** The flows that are deployed. */
  flow: Flow;
  readonly settings: ArcadeSettings;
  readonly dataDir: string;
  readonly boards: Boards;
  readonly engine: Engine;
  readonly errors: Errors;
  readonly feeds = new Feeds();
  readonly stock: StockAdapter;
  /** What each config node has made for its users. */
  readonly services = new WeakMap<Node, unknown>();
  /** By tab. Like flow variables, they outlive a deploy, and go with their tab. */
  private readonly stopwatches = new Map<string | undefined, Map<string, number>>();
  private readonly kept = new Map<unknown, unknown>();
  private ownScores?: Scorekeeper;

  constructor(
    readonly RED: NodeAPI,
    definitions: Definitions,
  ) {
    super();
    this.setMaxListeners(0);
    this.settings = (RED.settings as { arcade?: ArcadeSettings }).arcade ?? {};
    this.dataDir = RED.settings.userDir ?? '.';
    this.flow = new Flow([], definitions);
    this.boards = new Boards(RED.log, this.settings);
    this.engine = new Engine(RED, this.flow);
    this.errors = new Errors(this);
    this.stock = new StockAdapter(this.dataDir, {
      flow: () => this.flow,
      boards: this.boards,
      errors: this.errors,
      statuses: this.engine.statuses,
    });

    this.boards.on('watching', (name, watch) => new Homecoming(this, name, watch));
    RED.events.on('flows:starting', ({ config }: { config: { flows: FlowNode[] } }) => {
      const flow = new Flow(config.flows, definitions, (name) => process.env[name]);
      this.errors.beginDeploy(this.flow, flow);
      this.flow = flow;
      this.engine.follow(flow);
      this.boards.follow(flow);
      for (const tab of this.stopwatches.keys())
        if (!flow.nodes.some(({ z }) => z === tab)) this.stopwatches.delete(tab);
    });
    RED.events.on('flows:started', () => {
      this.errors.endDeploy();
      this.boards.endDeploy();
      this.emit('deployed');
    });
    // The launcher waits for what it is handed here before it exits.
    RED.events.on('arcade:closing', (waitFor: (closed: Promise<unknown>) => void) =>
      waitFor(Promise.all([this.boards.closeAllBut([]), this.ownScores?.close()])),
    );
  }

  /** The scores file is opened when something first needs it. */
  get scores(): Scorekeeper {
    const warn = (text: string): void => this.RED.log.warn(text);
    return (
      this.settings.scorekeeper ??
      (this.ownScores ??= new Scorekeeper(join(this.dataDir, SCORES_FILE))
        .on('problem', (problem) => warn(`Scores are not being saved: ${problem}`))
        .on('notice', (notice) => warn(`Scores: ${notice}`)))
    );
  }

  /** What nodes keep among themselves and across deploys. It is made when it is first asked for. */
  keep<Kept>(create: () => Kept): Kept {
    if (!this.kept.has(create)) this.kept.set(create, create());
    return this.kept.get(create) as Kept;
  }

  /** When each of a tab's stopwatches was started, on its board's clock. */
  stopwatchStarts(tab: string | undefined): Map<string, number> {
    const starts = this.stopwatches.get(tab) ?? new Map<string, number>();
    this.stopwatches.set(tab, starts);
    return starts;
  }

  firstSeed(): number {
    return this.settings.seed ?? randomInt(2 ** 32);
  }

  service<Service>(type: string, id: string): Service {
    const node = this.RED.nodes.getNode(id);
    if (this.services.has(node)) return this.services.get(node) as Service;
    const problem = this.errors.whyNotStarted(node);
    throw new Error(`its ${type} ${problem ? `has an error: ${problem}` : 'is missing'}`);
  }
}
