import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { tempDir } from '../support/launcher.js';
import { Nets } from '../support/nets.js';
import { describeWith } from '../support/tools.js';

/** The corners of the triangles, three after three. */
function render(...settings) {
  const stl = join(tempDir(), 'case.stl');
  const source = join(PACKAGE_ROOT, 'doc/case/mastermind.scad');
  execFileSync(
    'openscad',
    ['--hardwarnings', ...settings.flatMap((setting) => ['-D', setting]), '-o', stl, source],
    { stdio: 'pipe' },
  );
  return readFileSync(stl, 'utf8').match(/(?<=vertex ).*/g);
}

function assertOneManifold(corners) {
  const pairs = corners.map((corner, index) => [corner, corners[index % 3 === 2 ? index - 2 : index + 1]]);
  const edges = new Set(pairs.map(String));
  assert.equal(edges.size, pairs.length, 'an edge is used twice in one direction');
  assert.ok(
    pairs.every(([from, to]) => edges.has(String([to, from]))),
    'the surface has a gap',
  );
  const bodies = new Nets();
  for (const [from, to] of pairs) bodies.join(to, from);
  assert.equal(new Set(corners.map((corner) => bodies.of(corner))).size, 1, 'a piece is loose');
}

function widthOf(corners) {
  const xs = corners.map(parseFloat).sort((a, b) => a - b);
  return xs.at(-1) - xs[0];
}

describeWith(['openscad'], "Mastermind's case", function () {
  this.timeout(300_000);

  for (const part of ['base', 'lid']) {
    it(`has a ${part} that is one manifold body, and grows with the speaker`, () => {
      const [usual, wider] = [render(`part="${part}"`), render(`part="${part}"`, 'speaker=50')];
      assertOneManifold(usual);
      assertOneManifold(wider);
      assert.equal(Math.round(widthOf(wider) - widthOf(usual)), 10);
    });
  }
});
