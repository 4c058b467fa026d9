/* global RED */
import assert from 'node:assert/strict';
import { editNode, launchBrowser, openEditor } from '../support/browser.js';
import { launch } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describeWith(['chromium'], 'the editor', () => {
  let browser;
  let started;
  let page;
  before(async () => {
    [browser, started] = await Promise.all([launchBrowser(), launch()]);
    page = await openEditor(browser, started.url);
  });
  after(() => Promise.all([browser.close(), started.stop()]));

  it('opens the shipped flows with every node known and valid', async () => {
    const invalid = await page.evaluate(() => {
      const ids = [];
      const check = (node) => void ((node.valid === false || node.type === 'unknown') && ids.push(node.id));
      RED.nodes.eachNode(check);
      RED.nodes.eachConfig(check);
      return ids;
    });
    assert.deepEqual(invalid, []);
  });

  it('shows no node or group on top of another', async () => {
    for (const tab of await page.evaluate(() => RED.nodes.getWorkspaceOrder())) {
      await page.evaluate((id) => RED.workspaces.show(id), tab);
      await page
        .locator(`[id^="${tab.replace(/tab$/, '')}"].red-ui-flow-node-group`)
        .first()
        .waitFor();
      for (const selector of ['[id] > rect.red-ui-flow-node', '.red-ui-flow-group-body']) {
        const boxes = await page
          .locator(selector)
          .evaluateAll((shapes) =>
            shapes.map((shape) => ({ id: shape.parentNode.id, ...shape.getBoundingClientRect().toJSON() })),
          );
        assert.ok(boxes.length > 3);
        const pairs = boxes.flatMap((a, index) =>
          boxes
            .slice(0, index)
            .filter((b) => overlap(a, b))
            .map((b) => [a.id, b.id]),
        );
        assert.deepEqual(pairs, []);
      }
    }
  });

  it('has help, an icon and labelled ports for each of our nodes', async () => {
    const nodes = await page.evaluate(() =>
      RED.nodes.registry.getNodeSet('node-red-arduino-arcade/arcade').types.map((type) => {
        const { category, icon, inputs, outputs, inputLabels, outputLabels } = RED.nodes.getType(type);
        const ports = Array.from({ length: outputs }, (_, index) => outputLabels.call({ outputs }, index));
        const help = RED.nodes.getNodeHelp(type);
        return {
          type,
          help,
          hasIcon: category === 'config' || Boolean(icon),
          labels: inputs ? [inputLabels, ...ports] : ports,
        };
      }),
    );
    for (const type of ['round timer', 'difficulty', 'score', 'lcd', 'pulse', 'sleep'])
      assert.ok(
        nodes.some((node) => node.type === type),
        type,
      );
    for (const { type, help, hasIcon, labels } of nodes)
      assert.ok(help.length > 60 && hasIcon && labels.every(Boolean), type);
  });

  it('says in the form what is wrong with a value, and marks the node', async () => {
    await editNode(page, 'gmb-leds-ls');
    await page.locator('#node-input-pin').fill('7');
    await page.getByText('D7 has no PWM; use 3, 5, 6, 9, 10, 11').waitFor();
    await page.locator('#node-dialog-ok').click();
    await page.waitForFunction(() => RED.nodes.node('gmb-leds-ls').valid === false);
  });

  it('marks a node whose fields disagree', async () => {
    await page.locator('#dialog-form').waitFor({ state: 'detached' });
    await editNode(page, 'gmb-draw-pick');
    await page.locator('#node-input-from').fill('20');
    await page.locator('#node-dialog-ok').click();
    await page.waitForFunction(
      () => /below From/.test(RED.nodes.node('gmb-draw-pick').validationErrors),
      null,
      { timeout: 5000 },
    );
  });
});
