import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedExamples } from '../../dist/build/examples.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { allShippedFlows, example } from '../support/arcade.js';
import { playExample } from '../support/example-plays.js';
import { describeAlone } from '../support/targets.js';

const FOLDER = join(PACKAGE_ROOT, 'examples');
const NAMES = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -5));

describeAlone('the example', () => {
  for (const name of ['Echo', 'Blank game', 'Turn on the Sequence', 'Whack-a-mole', 'Duel'])
    it(`"${name}" does what it says`, () => playExample(name, example(name)));
});

describe('the example', () => {
  for (const name of NAMES.filter((each) => each !== 'The three games')) {
    it(`"${name}" does what it says, with no function node and no JSONata`, async () => {
      const flows = example(name);
      await playExample(name, flows);
      assert.ok(flows.every(({ type }) => type !== 'function'));
      assert.doesNotMatch(JSON.stringify(flows), /jsonata/);
    });
  }

  for (const [path, text] of generatedExamples(allShippedFlows())) {
    it(`"${path}" follows the shipped flows`, () => {
      assert.ok(readFileSync(join(FOLDER, path), 'utf8') === text, 'run `npm run examples`');
    });
  }
});
