// How the compiler and the editor's checks grow with the flow.

import assert from 'node:assert/strict';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { problemsOf } from '../../dist/flow/checks/index.js';
import { arcade, tempDir } from '../support/launcher.js';
import { dataWithFlows, timesAsLarge } from './flows.js';
import { heading, report } from './report.js';
import { mediansInTurn } from './timing.js';

const WAYS = {
  compiling: (flows) => () => compileSketch(flowOf(flows), 'gmb'),
  '`sketch`, the whole command': (flows) => {
    const data = dataWithFlows(flows);
    return async () => {
      const { code, stderr } = await arcade(['sketch', 'gmb', tempDir(), '--data', data]).exited;
      assert.equal(code, 0, stderr);
    };
  },
  "the editor's checks": (flows) => () => assert.deepEqual(problemsOf(flowOf(flows)), []),
};

export default async function compiler() {
  heading('The compiler and the checks');
  // The pins and pages are there only once.
  const [small, large] = [1, 12].map(timesAsLarge);
  for (const [what, wayFor] of Object.entries(WAYS)) {
    const [once, tenfold] = await mediansInTurn(9, [small, large].map(wayFor));
    report(`${what}, Give Me the Binary`, once, 'ms');
    report(`${what}, ten times as many nodes`, tenfold, 'ms', { goal: 10 * once });
  }
}
