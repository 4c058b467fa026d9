/* global RED */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BROWSER_TEST_MS,
  closeForm,
  editNode,
  launchBrowser,
  lcdShows,
  openEditor,
} from '../support/browser.js';
import { eventually, launch } from '../support/launcher.js';
import { watchBoard, watchSocket } from '../support/page-socket.js';
import { describeWith } from '../support/tools.js';

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describeWith(['chromium'], 'the editor', function () {
  this.timeout(BROWSER_TEST_MS);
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
      const counts = await page.evaluate(
        (z) => [RED.nodes.filterNodes({ z }).length, RED.nodes.groups(z).length],
        tab,
      );
      for (const [kind, selector] of ['[id] > rect.red-ui-flow-node', '.red-ui-flow-group-body'].entries()) {
        const boxes = await page
          .locator(selector)
          .evaluateAll((shapes) =>
            shapes.map((shape) => ({ id: shape.parentNode.id, ...shape.getBoundingClientRect().toJSON() })),
          );
        assert.equal(boxes.length, counts[kind]);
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

  const errorsOf = (id) =>
    page.evaluate((nodeId) => String(RED.nodes.node(nodeId).validationErrors ?? ''), id);
  const offeredPins = () => page.locator('.arcade-pins button').allInnerTexts();

  /** Types into a node's form, checks what the form then shows, and leaves the node as it was. */
  async function inForm(id, field, text, check) {
    await editNode(page, id);
    await page.locator(`#node-input-${field}, #node-config-input-${field}`).fill(text);
    await check();
    await closeForm(page, 'cancel');
  }
  const says = (text) => () => page.locator('.arcade-error').getByText(text).waitFor();

  it('says in the form what is wrong with a value, or with two together', async () => {
    await inForm('gmb-leds-ls', 'pin', '7', says('D7 has no PWM; use 3, 5, 6, 9, 10, 11'));
    await inForm('gmb-draw-pick', 'from', '20', says('must not be below From'));
    await inForm('minesweeper-chalkboard', 'mineCount', '15', says('a 5x5 field takes 1 to 9 mines'));
    await inForm('minesweeper-chalkboard', 'rows', '7', () =>
      page.locator('#node-config-input-rows-error').getByText('5x7 is 35 dots').waitFor(),
    );
  });

  it('offers the pins that are free and can do the job, and names a conflict', async () => {
    await inForm('gmb-leds-ls', 'pin', '10', async () => {
      await says('D10 is also used by Give Me the Binary > LEDs > "L4"')();
      assert.deepEqual(await offeredPins(), ['6', '9']);
    });
    await inForm('gmb-inputs-pot', 'pin', '4', async () => {
      await says('A4 is also used by the LCD')();
      await page.locator('.arcade-pins').getByText('A2').click();
      assert.deepEqual(
        [await offeredPins(), await page.locator('#node-input-pin').inputValue()],
        [['A0', 'A1', 'A2', 'A3'], 'A2'],
      );
      // Straight after typing, the click also ends the edit.
      await page.locator('#node-input-pin').fill('5');
      await page.locator('.arcade-pins').getByText('A3').click({ delay: 50 });
      assert.equal(await page.locator('#node-input-pin').inputValue(), 'A3');
    });
  });

  it('flags a phase that nothing handles or enters, on both nodes, until it is mended', async () => {
    for (const [phase, errors] of [
      ['goood', /nothing handles the phase "goood".*nothing enters the phase "good"/],
      ['Good', /^ $/],
    ]) {
      await editNode(page, 'gmb-round-enter-good');
      await page.locator('#node-input-phase').fill(phase);
      await closeForm(page);
      await eventually(
        async () => errors.test(`${await errorsOf('gmb-round-enter-good')} ${await errorsOf('gmb-good-on')}`),
        errors,
      );
    }
  });

  it('previews a text on the glass, plots the levels and plays a tune', async () => {
    await inForm('gmb-go-lcd', 'text', 'Perché <b>\n{{flow.score}}', () =>
      eventually(
        async () => /^Perche <b> {10}12 {58}$/.test(await page.locator('.arcade-glass').textContent()),
        'the glass',
      ),
    );
    await inForm('gmb-inputs-difficulty', 'factor1', '0', () =>
      eventually(
        async () =>
          / 374,12$/.test(await page.locator('#arcade-preview polyline').first().getAttribute('points')),
        'a flat line',
      ),
    );
    await page.evaluate(() => {
      window.pitches = [];
      OscillatorNode.prototype.start = function () {
        window.pitches.push(Math.round(this.frequency.value));
      };
      OscillatorNode.prototype.stop = () => undefined;
    });
    await inForm('mastermind-inputs-click', 'tune', 'A4:20 - A5', async () => {
      await page.locator('.red-ui-tray').getByRole('button', { name: 'Play' }).click();
      await page.waitForFunction(() => window.pitches.join() === '440,880');
    });
  });

  it("lists the emulated boards in the board dialog's search", async () => {
    await inForm('gmb-board', 'device', '', async () => {
      await page.locator('#node-config-lookup-serial').click();
      await page.locator('.ui-autocomplete').getByText('minesweeper').click();
    });
  });

  it('changes F in the form and deploys; the rounds get shorter, and the nodes show phase and timer', async () => {
    await page.evaluate(() => {
      RED.workspaces.show('gmb-tab');
      // So that neither runs out while the test looks.
      RED.nodes.node('gmb-welcome-wait').seconds = 3600;
      RED.nodes.node('gmb-round-timer').firstSeconds = 800;
    });
    await editNode(page, 'gmb-inputs-difficulty');
    await page.locator('#node-input-factor1').fill('0.5');
    await closeForm(page);
    await page.locator('#red-ui-header-button-deploy').click();
    await page.getByText('Successfully deployed').waitFor();

    const statusOn = (id, text) => page.locator(`[id="${id}"]`).getByText(text).waitFor();
    const [board, live] = [
      await watchBoard(started.url),
      await watchSocket(started.url, '/arcade/live?name=gmb'),
    ];
    const tap = (contact) => [true, false].forEach((down) => board.send({ type: 'press', contact, down }));
    await board.until(({ view }) => view?.brightness[9] > 0);
    tap(2);
    await statusOn('gmb-round-on', 'now');
    await statusOn('gmb-round-timer', /of 800 s/);
    await live.until(({ countdown }) => countdown);
    [2, 3, 4, 5].filter((_, index) => live.state.question & (8 >> index)).forEach(tap);
    await statusOn('gmb-round-timer', /of 400 s/);
    assert.match(readFileSync(join(started.data, 'flows.json'), 'utf8'), /"factor1": "0.5"/);
  });

  it('imports the fourth game from the Import menu, and it gets its board and page', async () => {
    await page.evaluate(() => RED.actions.invoke('core:show-examples-import-dialog'));
    await page.getByText('node-red-arduino-arcade', { exact: true }).last().click();
    await page.getByText('Board nodes', { exact: true }).waitFor();
    await page.getByText('Echo', { exact: true }).click();
    await page.locator('#red-ui-clipboard-dialog-ok').click();
    await page.waitForFunction(() => RED.nodes.workspace('echo-tab'));
    await page.locator('#red-ui-header-button-deploy').click();
    const play = await browser.newPage();
    await eventually(
      async () => (await (await fetch(`${started.url}/flows`)).text()).includes('echo-tab'),
      'the deploy',
    );
    await play.goto(`${started.url}/dashboard/echo`);
    await lcdShows(play, /Repeat the lights/);
  });
});
