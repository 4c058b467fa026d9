// One pass over a game's nodes: starts each, and follows every event through the wires.

import { isWire, type Flow } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import { acts, type Expr, type Routine, type Statement } from './c/tree.js';
import { ChipNode, type Chip } from './chip-node.js';
import type { Findings } from './findings.js';
import type { Parking } from './parking.js';
import { Phases, type Phase } from './phases.js';
import { Play } from './play.js';
import { Routines } from './routines.js';
import { truth } from './values/numbers.js';
import { Msg, type Value } from './values/value.js';
import { Variables } from './variables.js';
import { answerWatchers } from './watched.js';
import { Writer } from './writer.js';

export interface Subject {
  flow: Flow;
  game?: FlowNode;
  /** The nodes that are compiled, each with how it is. */
  chips: Map<FlowNode, (node: ChipNode) => ReturnType<Chip['start']>>;
  seed?: number;
}

/** What a part of the board adds to each pass of loop(). */
export interface Upkeep {
  polls?: string[];
  /** The chip may sleep only while this is true. */
  isQuiet?: Expr;
}

/** Asked in the function of its phase, or else in loop(). */
interface Poll {
  node: FlowNode;
  test: Expr;
  parking: Parking;
  phase?: Phase;
}

export interface Program {
  setup: Statement[];
  /** In loop(), before the phase's own function. */
  events: Statement[];
  phases: { name: string; routine: Routine }[];
  upkeep: Upkeep[];
  headers: Map<string, string>;
  longestScreenText: number;
}

/** The buttons are read first, so that slow work can give way to a press. */
const urgencyOf = ({ polls }: Upkeep): number => Number(polls?.includes('input_poll') ?? false);

export class Pass {
  readonly out = new Writer();
  readonly flow: Flow;
  readonly nodes: FlowNode[];
  readonly routines: Routines;
  readonly variables = new Variables(this);
  readonly phases = new Phases(this);
  readonly play: Play;
  /** Files of data that a node adds to the sketch, by name. */
  readonly headers = new Map<string, string>();
  longestScreenText = 0;
  private readonly started = new Map<FlowNode, ChipNode>();
  private readonly memo = new Map<string, unknown>();
  private readonly parts = new Map<string, { setup: Statement[]; upkeep: Upkeep }>();
  private readonly events: { node: FlowNode; write: () => void }[] = [];
  private readonly endings: (() => void)[] = [];
  private readonly polls: Poll[] = [];

  constructor(
    readonly subject: Subject,
    readonly findings: Findings,
  ) {
    this.flow = subject.flow;
    this.nodes = [...subject.chips.keys()];
    this.routines = new Routines(this.out, findings);
    this.play = new Play(this, subject.seed);
  }

  shared<Item>(key: string, create: () => Item): Item {
    if (!this.memo.has(key)) this.memo.set(key, create());
    return this.memo.get(key) as Item;
  }

  /** Sets a part of the board up, once however many nodes use it. */
  needs(part: string, setUp: () => void = () => undefined, upkeep: Upkeep = {}): void {
    if (!this.parts.has(part)) this.parts.set(part, { setup: this.out.block(setUp).statements, upkeep });
  }

  has(part: string): boolean {
    return this.parts.has(part);
  }

  addEvent(node: FlowNode, write: () => void): void {
    this.events.push({ node, write });
  }

  addPoll(poll: Poll): void {
    this.polls.push(poll);
  }

  atEnd(work: () => void): void {
    this.endings.push(work);
  }

  deliver(to: FlowNode, msg: Msg): void {
    const node = this.started.get(to);
    const { handler, observers = [] } = node ?? {};
    if (!node || !handler) return;
    const run = (own: Value): void =>
      this.variables.within(() => [...observers, handler].forEach((each) => each(own as Msg)));
    const { input = '', role } = this.flow.definitionOf(to) ?? {};
    const comment = `The ${role === 'wire' ? 'link' : 'node'} "${node.label}"${input.startsWith('a ') ? `, which takes ${input}` : ''}`;
    this.routines.call({ key: to.id, name: node.name, node: to, comment, run }, [msg]);
  }

  /** All who tell the same thing call one function, as if a link joined them. */
  tell(teller: FlowNode, msg: Msg): void {
    const [hearers, name = ''] = [this.flow.hearersOf(teller), this.flow.definitionOf(teller)?.tells];
    const [node] = hearers;
    const run = (own: Value): void => hearers.forEach((each) => this.deliver(each, own as Msg));
    if (node)
      this.routines.call({ key: `${node.id} hears`, name, node, comment: `Every ${name}`, run }, [msg]);
  }

  run(): Program {
    const { out, routines, phases } = this;
    const { game, chips } = this.subject;
    const { first } = phases;
    if (game) this.findings.add('sources', game);
    const starts = [...chips].flatMap(([stored, start]) =>
      routines.guarded(stored, () => {
        const node = new ChipNode(this, stored);
        node.handler = start(node) ?? undefined;
        this.started.set(stored, node);
      }),
    );
    if (game) answerWatchers(this, game);
    this.variables.isStarting = false;
    const begin = routines.guarded(game, () => {
      out.do(acts('game_begin', 'void', first.code));
      first.parking.park(new Msg());
    });
    const events = this.events.flatMap(({ node, write }) => routines.guarded(node, write));
    routines.catchUp();
    for (const work of this.endings) work();

    for (const { node, parking, phase, test } of this.inOrderOfWires()) {
      if (!parking.isUsed) continue;
      const poll = routines.guarded(node, () => out.if(truth(test), () => parking.resume()));
      (phase?.polls ?? events).push(...poll);
    }
    phases.finish();
    if (out.hasStoredMarkup) this.findings.add('markup');
    const parts = [...this.parts.values()];
    return {
      setup: [...begin, ...parts.flatMap(({ setup }) => setup), ...starts],
      events,
      headers: this.headers,
      phases: [...phases.all.values()],
      upkeep: parts.map(({ upkeep }) => upkeep).sort((one, other) => urgencyOf(other) - urgencyOf(one)),
      longestScreenText: this.longestScreenText,
    };
  }

  /** So that a phase's function reads from its start to its end. */
  private inOrderOfWires(): Poll[] {
    const depthOf = ({ node }: Poll): number =>
      this.findings.once(`${node.id} depth`, () => this.flow.before([node], isWire).size);
    return this.polls.toSorted((one, other) => depthOf(one) - depthOf(other));
  }
}
