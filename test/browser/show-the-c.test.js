/* global RED */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { MAX_FLOWS_BYTES } from '../../dist/data/flows-file.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { allShippedFlows, edited } from '../support/arcade.js';
import { BROWSER_TEST_MS, closeForm, editNode, launchBrowser, openEditor } from '../support/browser.js';
import { launch } from '../support/launcher.js';
import { withFunction } from '../support/sketches.js';
import { describeWith } from '../support/tools.js';

const MARKUP = '<img src=x onerror="window.isInjected=true">';

describeWith(['chromium'], 'Show the C', function () {
  this.timeout(BROWSER_TEST_MS);
  const sketch = compileSketch(flowOf(allShippedFlows()), 'gmb');
  let browser;
  let started;
  let page;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await started.stop();
  });

  const panel = (selector) => page.locator(`.arcade-sketch ${selector}`);
  const badges = () => page.locator('.arcade-not-compiled:not(.hide)');
  const showTab = (id) => page.evaluate((tab) => RED.workspaces.show(tab), id);

  async function open(flows) {
    started = await launch([], { flows });
    page = await openEditor(browser, started.url);
  }

  async function chooseInMenu() {
    await page.locator('#red-ui-header-button-sidemenu').click();
    await page.locator('#menu-item-arcade-show-the-c').click();
  }

  it("shows the open tab's sketch, marks the selected node's lines, and downloads it", async () => {
    await open();
    await chooseInMenu();
    await panel('pre').waitFor();
    const ino = `${sketch.name}.ino`;
    assert.equal(await panel('pre').textContent(), sketch.files[ino]);

    await panel('select').selectOption('src/drivers/lcd.h');
    assert.equal(await panel('pre').textContent(), sketch.files['src/drivers/lcd.h']);
    await page.locator('#gmb-good-score').click();
    await panel('mark').first().waitFor();
    const lines = sketch.files[ino]
      .split('\n')
      .filter((_, line) => sketch.linesOf[ino][line]?.includes('gmb-good-score'));
    assert.deepEqual(
      await panel('mark').allTextContents(),
      lines.map((line) => `${line}\n`),
    );
    const [mark, code] = [await panel('mark').first().boundingBox(), await panel('pre').boundingBox()];
    assert.ok(mark.y >= code.y && mark.y < code.y + code.height, 'the first marked line is in view');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      panel('button').getByText('Download').click(),
    ]);
    const files = Object.entries(unzipSync(readFileSync(await download.path())));
    assert.deepEqual(
      Object.fromEntries(
        files.map(([path, bytes]) => [path.replace(`${sketch.name}/`, ''), strFromU8(bytes)]),
      ),
      sketch.files,
    );

    await showTab('arcade-tab');
    await panel('p').getByText('This tab has no game').waitFor();
  });

  it('follows an edit that is not deployed, and keeps its text as text', async () => {
    await open();
    await chooseInMenu();
    await editNode(page, 'gmb-good-lcd');
    await page.locator('#node-input-text').fill('<b>Bravo</b>');
    await closeForm(page);
    await panel('pre').getByText('<b>Bravo</b>').first().waitFor();
  });

  it('marks a refused node beforehand and leaves it valid, lists it, and reveals it', async () => {
    await open(withFunction(allShippedFlows(), MARKUP));
    await page.locator('#rule').locator(badges()).waitFor();
    assert.deepEqual(
      [await badges().count(), await page.evaluate(() => RED.nodes.node('rule').valid)],
      [1, true],
    );
    await chooseInMenu();
    await panel('li button').getByText(MARKUP).click();
    await page.locator('#rule.red-ui-flow-node-selected').waitFor();
    assert.equal(await page.evaluate(() => window.isInjected), undefined);

    await page.locator('#rule').click();
    await page.keyboard.press('Control+Delete');
    await panel('pre').waitFor();
  });

  it("refuses what is no flow or too large, and prints nothing of the computer's environment", async () => {
    started = await launch([], { env: { ...process.env, TOKEN: 'SECRET' } });
    const post = (body) =>
      fetch(`${started.url}/arcade/sketch`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
    for (const flows of [undefined, 'text', [null]])
      assert.equal((await post({ flows, tab: 'gmb-tab' })).status, 400);
    assert.equal(
      (await post({ flows: edited({ 'gmb-tab': { info: 'x'.repeat(MAX_FLOWS_BYTES) } }), tab: 'gmb-tab' }))
        .status,
      413,
    );
    const answer = await post({ flows: edited({ 'gmb-good-lcd': { text: '${TOKEN}' } }), tab: 'gmb-tab' });
    assert.deepEqual([answer.status, (await answer.text()).includes('SECRET')], [200, false]);
  });
});
