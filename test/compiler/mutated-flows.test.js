import assert from 'node:assert/strict';
import { Refusal } from '../../dist/compiler/refusal.js';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { runToolchain } from '../../dist/compiler/toolchain.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { boardNamesOf } from '../../dist/flow/boards.js';
import { casesOf, FUZZ_SEED } from '../support/fuzz.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { mutatedFlow } from '../support/mutated-flow.js';
import { complaintsAbout } from '../support/sketch-syntax.js';
import { describeWith } from '../support/tools.js';

/** A fault of our own, passed off as the flow's. */
const CRASH = /Cannot (read|destructure|convert)|is not (a function|iterable)|call stack|\[object /;
/** Only so many sketches are linked too, which takes ten times as long as reading their C. */
const LINKED_EVERY = 40;

describeWith(AVR_TOOLS, 'a fuzzed copy of a shipped flow or example', () => {
  it('gives a sketch that builds, or a refusal that names a node', async () => {
    const counts = { sketches: 0, refusals: 0 };
    const faults = [];
    for (let each = 0; each < casesOf(54); each++) {
      const seed = FUZZ_SEED * 100_000 + each;
      const { flows, slips } = mutatedFlow(seed);
      try {
        const flow = flowOf(flows);
        for (const board of boardNamesOf(flow)) {
          const sketch = sketchOrRefusal(flow, board);
          counts[sketch ? 'sketches' : 'refusals']++;
          if (!sketch) continue;
          const isLinked = counts.sketches % LINKED_EVERY === 0;
          assert.equal(isLinked ? (await runToolchain(sketch)).warnings : complaintsAbout(sketch), '');
        }
      } catch (error) {
        faults.push(`${seed}, where ${slips}: ${error.stack}`);
      }
    }
    if (process.env.FUZZ_TIMES) console.log(counts);
    assert.equal(faults.length, 0, faults.join('\n'));
    assert.ok(counts.sketches > 0 && counts.refusals > 0);
  }).timeout(casesOf(180_000));
});

function sketchOrRefusal(flow, board) {
  try {
    return compileSketch(flow, board);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    assert.ok(error.problems.length > 0);
    for (const { node } of error.problems)
      assert.ok(error.message.includes(flow.labelOf(node)), error.message);
    assert.doesNotMatch(error.message, CRASH);
    return undefined;
  }
}
