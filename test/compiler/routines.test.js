import assert from 'node:assert/strict';
import { acts } from '../../dist/compiler/c/tree.js';
import { Findings } from '../../dist/compiler/findings.js';
import { Routines } from '../../dist/compiler/routines.js';
import { truth } from '../../dist/compiler/values/numbers.js';
import { Writer } from '../../dist/compiler/writer.js';

/** The problems of a function that returns `result`, unless it has left in the other way before. */
function problemsOf(result, leaveEarly) {
  const out = new Writer();
  const routines = new Routines(out, new Findings());
  const run = () => {
    out.if(truth(acts('is_odd', 'bool')), () => leaveEarly(out, routines));
    routines.leave(result);
  };
  routines.call({ key: 'half', name: 'half', node: { id: 'mine' }, run }, []);
  return routines.problems.map(({ node, text }) => `${node.id}: ${text}`).join();
}

describe("a behaviour's function", () => {
  it('is refused if it returns a number and can also fail, or return nothing', () => {
    for (const result of [7, truth(acts('is_even', 'bool'))])
      for (const leaveEarly of [(out) => out.fail('odd'), (_, routines) => routines.leave()])
        assert.match(problemsOf(result, leaveEarly), /^mine: .*returns a number, and can also fail/);
  });

  it('may return a number on every path, or fail if it returns none', () => {
    assert.equal(
      problemsOf(7, (_, routines) => routines.leave(8)),
      '',
    );
    assert.equal(
      problemsOf(undefined, (out) => out.fail('odd')),
      '',
    );
  });
});
