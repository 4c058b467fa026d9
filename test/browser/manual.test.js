// The tutorial and two recipes, followed step by step.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allShippedFlows, assertNear, edited } from '../support/arcade.js';
import { Bootloader } from '../support/bootloader.js';
import { BROWSER_TEST_MS, closeForm, launchBrowser, lcdShows, openEditor } from '../support/browser.js';
import { drawFirstGame } from '../support/first-game.js';
import { partsOf } from '../support/flow.js';
import { Gmb } from '../support/gmb.js';
import { arcade, launch, tempDir } from '../support/launcher.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { openPty } from '../support/live-board.js';
import { LoneBoard } from '../support/lone-board.js';
import { Reader } from '../support/reader.js';
import { RED_LED, TestBoard } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

describeWith(['chromium', 'socat', ...AVR_TOOLS], 'a reader of the manual', function () {
  this.timeout(2 * BROWSER_TEST_MS);
  let browser;
  let started;
  let reader;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  beforeEach(async () => (started = await launch()));
  afterEach(async () => {
    await reader.page.close();
    await started.stop();
  });

  const open = async (viewport) => (reader = new Reader(await openEditor(browser, started.url, viewport)));
  const WHOLE_TAB = { width: 2900, height: 2000 };

  /** Deploys, and plays what the editor has stored on virtual time, with one number asked each time. */
  async function playDeployed(number) {
    await reader.deploy();
    const stored = JSON.parse(readFileSync(join(started.data, 'flows.json'), 'utf8'));
    const others = new Set(allShippedFlows().flatMap(({ id }) => (/^(gmb|arcade)-/.test(id) ? [] : id)));
    const own = stored.filter(({ id }) => !others.has(id));
    const flows = edited({ 'gmb-draw-pick': { from: number, to: number } }, own);
    return { own, gmb: await Gmb.inRound({ flows, board: new TestBoard(partsOf(flows, 'gmb')) }) };
  }

  it('makes the first game, plays it in the sidebar, and flashes it to run alone', async () => {
    const { page } = await open();
    assert.equal((await drawFirstGame(reader)).length, 15);
    await reader.deploy();
    assert.equal(await page.locator('.red-ui-flow-link').count(), 3 + 11);
    await reader.choose('Play and debug');
    const frame = page.frameLocator('arcade-play iframe');
    const button = frame.getByRole('button', { name: /B1/ });
    await lcdShows(frame, /Reaction/);
    await button.click();
    await lcdShows(frame, /NOW!/);
    await button.click();
    const [, ms] = await lcdShows(frame, /(\d+) ms/);
    await page.goto(`${started.url}/dashboard/reaction`);
    await page.locator('arcade-leaders').getByText(ms).first().waitFor();
    await started.stop();

    const [bootloader, path] = [new Bootloader(), join(tempDir(), 'port')];
    const unplug = await openPty(path, bootloader);
    const { code, stderr } = await arcade(['flash', 'reaction', path, '--alone', '--data', started.data])
      .exited;
    await unplug();
    assert.equal(code, 0, stderr);
    const stored = JSON.parse(readFileSync(join(started.data, 'flows.json'), 'utf8'));
    const board = new LoneBoard(partsOf(stored, 'reaction'), bootloader.flash);
    board.run(300);
    board.flip(2, 0, 30);
    let waitedMs = 0;
    for (; board.text !== 'NOW!' && waitedMs < 4000; waitedMs += 5) board.run(5);
    assertNear(waitedMs, 2000, 1050);
    board.flip(2, 300, 330);
    board.run(600);
    assertNear(Number(/^(\d+) ms$/.exec(board.text)?.[1]), 305, 10);
  });

  it('follows "Three lives"', async () => {
    await open(WHOLE_TAB);
    const fill = await reader.add('score', [760, 520]);
    await reader.fill(fill, { Action: 'set to the points', Points: '3', 'Keep in': 'flow.lives' });
    await reader.wire(await reader.find('Go', 'on go'), fill);
    const wait = await reader.find('Lost', 'wait 1 s');
    await reader.deleteWireAfter(wait);
    const lose = await reader.add('score', [700, 1010]);
    await reader.fill(lose, { Points: '-1', 'Keep in': 'flow.lives' });
    await reader.wire(wait, lose);

    const branch = await reader.add('switch', [880, 1010]);
    await reader.open(branch);
    const rules = reader.page.locator('#node-input-rule-container li');
    await rules.nth(0).locator('select').selectOption({ label: '>' });
    await rules.nth(0).locator('.red-ui-typedInput-input').first().fill('0');
    await reader.page.locator('.red-ui-editableList-addButton').click();
    await rules.nth(1).locator('select').selectOption({ label: 'otherwise' });
    await closeForm(reader.page);
    await reader.wire(lose, branch);
    const again = await reader.add('enter phase', [1080, 1010]);
    await reader.fill(again, { Phase: 'draw' });
    await reader.wire(branch, again);
    await reader.wire(branch, await reader.find('Lost', 'enter over'), 1);
    await reader.fill(await reader.find('LEDs', 'on sleep, go, over: off'), {
      Phase: 'sleep, go, over, draw',
    });

    const { gmb } = await playDeployed(5);
    for (let life = 3; life > 1; life--) {
      await gmb.untilLost();
      await gmb.until(() => gmb.board.barDots > 90 && gmb.board.brightness(RED_LED) === 0, 1100);
      await gmb.win();
    }
    await gmb.shows(/^Game Over\nFinal Score 2/, 10_000);
  });

  it('follows "Five bits"', async () => {
    await open(WHOLE_TAB);
    const pair = [await reader.find('Buttons', 'B4'), await reader.find('Buttons', 'press 4')];
    const [b5, press5] = await reader.copy(pair, [1900, 100]);
    await reader.fill(b5, { Name: 'B5', Pin: '6' });
    await reader.fill(press5, { Button: '5' });
    const split = await reader.find('LEDs', 'split 4 bits');
    await reader.fill(split, { Bits: '5' });
    const [l5] = await reader.copy([await reader.find('LEDs', 'L4')], [1900, 1400]);
    await reader.fill(l5, { Name: 'L5', Pin: '8' });
    await reader.wire(split, l5, 4);
    await reader.fill(await reader.find('Round', 'compose 4 bits'), { Bits: '5' });
    await reader.fill(await reader.find('Draw', 'pick 0 to 15'), { To: '31' });

    const { own, gmb } = await playDeployed(17);
    assert.equal(own.find(({ id }) => id === 'gmb-draw-pick').to, '31');
    for (const pin of [2, 6]) gmb.board.flip(pin, 0, 30);
    await gmb.shows('GOOD! Score: 1', 500);
    assert.deepEqual([gmb.board.greens, gmb.board.brightness(8)], ['1000', 1]);
  });
});
