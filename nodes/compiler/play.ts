import type { FlowNode } from '../flow/stored.js';
import { acts, nameOf, word } from './c/tree.js';
import type { Pass } from './pass.js';
import { codeOf, not, truth } from './values/numbers.js';

/** One game from its start to its result. Each has its own seed. */
export class Play {
  readonly listeners: (() => void)[] = [];
  private readonly endListeners: (() => void)[] = [];
  private readonly isBegun = nameOf({ name: 'is playing', type: 'bool', scope: 'global' });

  constructor(
    private readonly pass: Pass,
    private readonly seed: number | undefined,
  ) {}

  useRandom(): void {
    const { pass, seed } = this;
    pass.findings.add('draws random numbers');
    pass.needs('random', () =>
      pass.out.do(
        seed === undefined
          ? acts('random_begin', 'void')
          : acts('random_begin_with', 'void', word(`${seed}UL`)),
      ),
    );
  }

  begin(): void {
    const { out, findings } = this.pass;
    if (findings.has('draws random numbers')) out.do(acts('random_begin_play', 'void'));
    out.set(this.isBegun, codeOf(true));
    for (const listener of this.listeners) listener();
  }

  /** With no node that begins it, a play begins with its first round or its result. */
  ensureBegun(): void {
    const { flow, nodes, out } = this.pass;
    if (flow.withRole('begins', nodes).length === 0) out.if(not(truth(this.isBegun)), () => this.begin());
  }

  /** A game that is back in its first phase has ended too. */
  whenEnded(node: FlowNode, listener: () => void): void {
    const { pass } = this;
    this.endListeners.push(listener);
    pass.atEnd(() => pass.phases.first.resets.push(...pass.routines.guarded(node, listener)));
  }

  end(): void {
    for (const listener of this.endListeners) listener();
    this.ensureBegun();
    this.pass.out.set(this.isBegun, codeOf(false));
  }
}
