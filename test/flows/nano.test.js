import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { edited } from '../support/arcade.js';
import { Gmb } from '../support/gmb.js';
import { exportHandIn } from '../support/hand-in.js';
import { arcade, tempDir } from '../support/launcher.js';
import { courseWiring, TestBoard } from '../support/test-board.js';

const flowsWith = (model, changes) => edited({ 'gmb-board': { model }, ...changes });
const potOn = (pin) => ({ 'gmb-inputs-pot': { pin } });
const B1_ON_D13 = { 'gmb-inputs-b1': { pin: '13', state: 'PULLUP' }, 'gmb-leds-l1': { pin: '7' } };

describe('the model of a board', () => {
  for (const [name, pin] of [
    ['A6', 20],
    ['A7', 21],
  ]) {
    it(`lets a pot on ${name} of a Nano set the level`, async () => {
      const board = new TestBoard(
        courseWiring().map((part) => (part.kind === 'pot' ? { ...part, pin } : part)),
      );
      const gmb = await Gmb.atWelcome({ flows: flowsWith('nano', potOn(name)), board });
      for (const [counts, level] of [
        [1023, 4],
        [400, 2],
        [0, 1],
      ]) {
        board.uno.turn(pin, counts);
        await gmb.shows(new RegExp(`Level ${level}$`), 200);
      }
      assert.deepEqual(gmb.complaints, []);
    });
  }

  it('refuses A6 on an UNO, until a Nano is deployed', async () => {
    const gmb = await Gmb.atWelcome({ flows: flowsWith(undefined, potOn('A6')) });
    assert.match(gmb.statuses.get('gmb-inputs-pot').text, /^an UNO has no pin "A6".*A Nano has/);
    await gmb.deploy(flowsWith('nano', potOn('A6')), 'nodes');
    await gmb.until(() => gmb.statuses.get('gmb-inputs-pot').fill === 'green', 500);
  });

  it('lets a pull-up button on D13 of an UNO start the game', async () => {
    const board = new TestBoard([...courseWiring(), { kind: 'button', pin: 13, label: 'B1', pullUp: true }]);
    const gmb = await Gmb.atWelcome({ flows: flowsWith(undefined, B1_ON_D13), board });
    gmb.buttons = [13, 3, 4, 5];
    await gmb.startGame();
    assert.deepEqual(gmb.complaints, []);
  });

  it('refuses a pull-up or a keypad on D13 of a Nano', async () => {
    const keys = { id: 'keys', type: 'keypad', z: 'gmb-tab', x: 0, y: 0, arduino: 'gmb-board', wires: [] };
    const flows = [...flowsWith('nano', B1_ON_D13), { ...keys, rows: '6', columns: '8 13', labels: '' }];
    const gmb = await Gmb.atWelcome({ flows });
    for (const id of ['gmb-inputs-b1', 'keys'])
      assert.match(gmb.statuses.get(id).text, /^on a Nano, the LED on D13/);
  });

  it('shows on the nodes if it is unknown', async () => {
    const gmb = await Gmb.start({ flows: flowsWith('mega') });
    assert.match(gmb.statuses.get('gmb-inputs-b1').text, /model must be uno or nano, not "mega"/);
  });
});

describe('the hand-in of a Nano', () => {
  it('names and draws the Nano, and keeps the choice', async () => {
    const { zip } = await exportHandIn({ flows: flowsWith('nano', potOn('A6')) });
    const files = unzipSync(readFileSync(zip));
    for (const name of ['README.md', 'breadboard.svg', 'schematic.svg']) {
      const text = strFromU8(files[`doc/${name}`]);
      assert.ok(/Nano/.test(text) && /\bA6\b/.test(text) && !/UNO/.test(text), name);
    }
    assert.match(strFromU8(files['doc/flows.json']), /"model": "nano"/);
  });

  it('is refused while the flow says that the board is an UNO', async () => {
    const { code, stderr } = await exportHandIn({ flows: flowsWith(undefined, potOn('A6')) });
    assert.equal(code, 1);
    assert.match(
      stderr,
      /mend Give Me the Binary > Welcome: choose a level, B1 starts > "Level" first: an UNO has no pin "A6"/,
    );
  });
});

describe('arcade doctor', () => {
  async function findings(model) {
    const data = tempDir();
    writeFileSync(
      join(data, 'flows.json'),
      JSON.stringify(flowsWith(model, { ...potOn('A6'), ...B1_ON_D13 })),
    );
    const { stdout } = await arcade([
      'doctor',
      'gmb',
      '--data',
      data,
      '--board',
      `gmb=${join(data, 'unplugged')}`,
    ]).exited;
    return stdout.match(/(?<=PROBLEM in the flow, ).*/g).join('\n');
  }

  it('names the pins that the chosen model cannot serve', async () => {
    assert.match(
      await findings(undefined),
      /^Give Me the Binary > Welcome: choose a level, B1 starts > "Level": an UNO has no pin "A6".*$/,
    );
    assert.match(
      await findings('nano'),
      /^Give Me the Binary > Buttons > "B1": on a Nano, the LED on D13.*$/,
    );
  });
});
