// The phases of the game, each as a function that loop() calls while the game is in it.

import anyAscii from 'any-ascii';
import { homeOfPhase, phasesAround } from '../flow/transitions.js';
import type { FlowNode } from '../flow/stored.js';
import { textOf } from '../flow/stored.js';
import { acts, infix, looks, string, word, type Expr, type Routine, type Statement } from './c/tree.js';
import { Parking } from './parking.js';
import type { Pass } from './pass.js';
import { or, truth, type Truth } from './values/numbers.js';
import { Msg } from './values/value.js';

export interface Phase {
  name: string;
  /** The printer puts its identifier here. */
  code: Expr;
  routine: Routine;
  parking: Parking;
  listeners: ((msg: Msg) => void)[];
  /** Done on entering, before the listeners. */
  resets: Statement[];
  /** What it waits for. */
  polls: Statement[];
}

export class Phases {
  readonly all = new Map<string, Phase>();

  constructor(private readonly pass: Pass) {}

  get first(): Phase {
    const { flow, game } = this.pass.subject;
    return this.named((game && flow.phasesOf(game, 'enters')[0]) ?? 'play');
  }

  named(name: string): Phase {
    const known = this.all.get(name);
    if (known) return known;
    const { flow } = this.pass;
    const node = homeOfPhase(flow, this.pass.nodes, name);
    const listeners: Phase['listeners'] = [];
    const run = (msg: unknown): void => {
      const own = new Map<string, unknown>(Object.entries({ topic: name, visit: true }));
      const entry = new Msg(
        own,
        (key) => (key === 'payload' ? (msg as Msg).get(key) : undefined),
        (msg as Msg).payloadName,
      );
      for (const listener of listeners) listener(entry);
    };
    const comment = node && textOf(flow.originOf(node).groups.at(-1), 'name');
    const phase: Phase = {
      ...{ name, listeners, resets: [], polls: [] },
      code: { ...word(name, 'uint8_t'), kind: 'phase' },
      routine: { name: `phase ${name}`, traits: [], comment, params: [], type: 'void', body: [], node },
      parking: new Parking(this.pass, { key: `phase ${name}`, name: `begin ${name}`, node, run }, name),
    };
    this.all.set(name, phase);
    return phase;
  }

  enter(name: string, msg: Msg): void {
    const { code, parking } = this.named(name);
    this.pass.out.if(truth(acts('enter', 'bool', code)), () => parking.park(msg));
  }

  isIn(names: readonly string[]): Truth {
    const tests = names.map((name) =>
      truth(infix(looks('phase', 'uint8_t'), '==', this.named(name).code, 'bool')),
    );
    return tests.reduce<Truth>(or, false);
  }

  /** The phases whose messages can come to a node. */
  around(node: FlowNode): Phase[] {
    return phasesAround(this.pass.flow, node).map((name) => this.named(name));
  }

  /** Call this when all nodes have been compiled. */
  finish(): void {
    const { out } = this.pass;
    for (const { name, routine, parking, resets, polls } of this.all.values()) {
      const onEntry = (): void => {
        out.addAll(resets);
        parking.resume();
      };
      const entry = out.block(
        () => out.if(truth(acts('entered', 'bool', string(anyAscii(name)))), onEntry),
        routine.node,
      );
      routine.body = [...entry.statements, ...polls];
    }
  }
}
