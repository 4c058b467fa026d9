/* global RED */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { largestFlows } from '../bench/flows.js';
import { allShippedFlows } from '../support/arcade.js';
import {
  BROWSER_TEST_MS,
  closeForm,
  editNode,
  launchBrowser,
  lcdShows,
  openEditor,
} from '../support/browser.js';
import { eventually, launch } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

const onGmb = (id, type, fields) => ({ id, type, z: 'gmb-tab', x: 300, y: 20, wires: [], ...fields });
const pinVariable = (value) => [{ name: 'PIN', type: 'str', value }];
const LAMP = [
  {
    id: 'lamp',
    type: 'subflow',
    name: 'lamp',
    in: [{ x: 40, y: 40, wires: [{ id: 'led' }] }],
    out: [],
    env: pinVariable('7'),
  },
  onGmb('led', 'arduino out', { z: 'lamp', pin: '${PIN}', state: 'OUTPUT', arduino: 'gmb-board' }),
  onGmb('use', 'subflow:lamp'),
];
const UNWIRED = [
  onGmb('gate', 'during phase', { game: 'gmb-game', phases: 'round', wires: [['gmb-round-compose']] }),
  onGmb('link-in', 'link in', { links: ['link-out'], wires: [[]] }),
  onGmb('link-out', 'link out', { links: ['link-in'], mode: 'link' }),
];
const OF_VERSION_1 = [
  {
    id: 'old-board',
    type: 'arduino-board',
    device: 'bench',
    name: 'Bench',
    samplingInt: '500',
    log2consol: true,
  },
  ...['RESET', 'INTERVAL', 'SYSEX'].map((state) =>
    onGmb(state, 'arduino out', { z: 'spare', name: '', pin: '', state, arduino: 'old-board' }),
  ),
];
const SPARE_TAB = { id: 'spare', type: 'tab', label: 'Spare' };

describeWith(['chromium'], "the editor's checks", function () {
  this.timeout(BROWSER_TEST_MS);
  let browser;
  let started;
  let page;
  const crashes = [];
  before(async () => {
    const flows = [...allShippedFlows(), SPARE_TAB, ...LAMP, ...UNWIRED, ...OF_VERSION_1];
    [browser, started] = await Promise.all([launchBrowser(), launch([], { flows })]);
    page = await openEditor(browser, started.url);
    page.on('pageerror', (error) => crashes.push(error.message));
  });
  after(() => Promise.all([browser.close(), started.stop()]));

  const flagged = () =>
    page.evaluate(() => {
      const errors = {};
      const note = (node) => void (node.valid === false && (errors[node.id] = String(node.validationErrors)));
      RED.nodes.eachNode(note);
      RED.nodes.eachConfig(note);
      return errors;
    });

  /** Waits until just these nodes are flagged, each with its text and with a badge on the canvas. */
  async function flags(expected) {
    let errors;
    const isSo = async () => {
      errors = await flagged();
      return (
        Object.keys(errors).sort().join() === Object.keys(expected).sort().join() &&
        Object.entries(expected).every(([id, text]) => text.test(errors[id]))
      );
    };
    await eventually(isSo, () => `other flags than ${JSON.stringify(errors)}`, 8000);
    for (const id of Object.keys(expected)) {
      await page.evaluate((nodeId) => RED.view.reveal(nodeId, false), id);
      await page.locator(`[id="${id}"] .red-ui-flow-node-error`).waitFor();
    }
    assert.deepEqual(crashes, []);
  }

  async function type(id, selector, text) {
    await editNode(page, id);
    const input = page.locator(selector).first();
    const before = await input.inputValue();
    await input.fill(text);
    await closeForm(page);
    return before;
  }

  async function slip(id, selector, text, expected) {
    const before = await type(id, selector, text);
    await flags(expected).finally(() => type(id, selector, before));
    await flags({});
  }

  /** Does it as the editor does, and then takes it back with Undo. */
  async function undoable(action, argument, expected) {
    await page.evaluate(action, argument);
    await flags(expected).finally(() => page.evaluate(() => RED.actions.invoke('core:undo')));
    await flags({});
  }
  const addWire = ([from, to]) => {
    const link = { source: RED.nodes.node(from), sourcePort: 0, target: RED.nodes.node(to) };
    RED.nodes.addLink(link);
    RED.history.push({ t: 'add', links: [link] });
  };
  const remove = (id) => {
    RED.workspaces.show(RED.nodes.node(id).z);
    RED.view.select(id);
    RED.actions.invoke('core:delete-selection');
  };
  const paste = (node) => {
    RED.workspaces.show(node.z);
    RED.view.importNodes([node], { touchImport: true });
  };

  async function deployed() {
    await page.evaluate(() => RED.nodes.dirty(true));
    const [response] = await Promise.all([
      page.waitForResponse((each) => each.url().endsWith('/flows') && each.request().method() === 'POST'),
      page.locator('#red-ui-header-button-deploy').click(),
    ]);
    assert.ok(response.ok());
    await page.locator('#red-ui-header-shade').waitFor({ state: 'hidden' });
    return readFileSync(join(started.data, 'flows.json'), 'utf8');
  }

  it('find nothing, and change no node, in flows that are right', async () => {
    await flags({});
    assert.equal(await page.evaluate(() => RED.nodes.dirty()), false);
    const stored = JSON.parse(await deployed());
    // The editor fits each group around its nodes, whose widths depend on the font.
    for (const node of allShippedFlows().filter(({ type }) => type !== 'group'))
      assert.deepEqual(
        stored.find(({ id }) => id === node.id),
        node,
      );
  });

  it("keep the stock nodes' settings of version 1.x, through their forms", async () => {
    for (const { id } of OF_VERSION_1) {
      await editNode(page, id);
      await closeForm(page);
    }
    await flags({});
    const stored = JSON.parse(await deployed());
    for (const node of OF_VERSION_1) {
      const kept = stored.find(({ id }) => id === node.id);
      assert.deepEqual({ ...kept, ...node, x: kept.x }, { ...kept, x: kept.x });
    }
  });

  it('flag two buttons on one pin', () =>
    slip('gmb-inputs-b1', '#node-input-pin', '3', {
      'gmb-inputs-b1': /D3 is button 1 here, and button 2 at .*"B2"/,
      'gmb-inputs-b2': /D3 is button 2 here/,
    }));

  it('flag a variable that nothing sets, in a node of ours and in a stock node', async () => {
    const text = /nothing on this tab sets flow\.numbr/;
    await slip('gmb-round-lcd', '#node-input-text', '{{flow.numbr}}', { 'gmb-round-lcd': text });
    await slip(
      'gmb-over-is-ranked',
      '.form-row:has(#node-input-property) .red-ui-typedInput-input',
      'numbr',
      {
        'gmb-over-is-ranked': text,
      },
    );
  });

  it('flag a wire whose value the next node cannot take, through a gate', () =>
    undoable(addWire, ['gmb-inputs-b1', 'gate'], {
      'gmb-round-compose': /cannot take what "B1" sends/,
    }));

  it('flag a phase with no way out', () =>
    undoable(remove, 'gmb-good-wait', { 'gmb-good-on': /the phase "good" has no way out/ }));

  it('flag a loop that never waits, also on its link nodes', async () => {
    const text = /goes round without ever waiting/;
    await undoable(addWire, ['gmb-good-on', 'gmb-round-enter-good'], {
      'gmb-good-on': text,
      'gmb-round-enter-good': text,
      'gmb-good-wait': /this wait never ends/,
    });
    await undoable(addWire, ['link-in', 'link-out'], {
      'link-in': text,
      'link-out': text,
    });
  });

  it('flag two tabs that drive one LCD or one game', async () => {
    await undoable(paste, onGmb('second-lcd', 'lcd', { z: 'spare', screen: 'gmb-screen', text: 'Hi' }), {
      'gmb-welcome-lcd': /the tab "Spare" drives this LCD too/,
      'second-lcd': /the tab "Give Me the Binary" drives this LCD too/,
    });
    await undoable(paste, onGmb('entry', 'enter phase', { z: 'spare', game: 'gmb-game', phase: 'go' }), {
      'gmb-welcome-enter-sleep': /the tab "Spare" drives this game too/,
      entry: /the tab "Give Me the Binary" drives this game too/,
    });
  });

  it("flag a subflow's node for a pin inside it", () =>
    slip('gmb-inputs-b1', '#node-input-pin', '7', {
      'gmb-inputs-b1': /D7 is also used by Give Me the Binary > lamp/,
      led: /D7 is also used by .*"B1"/,
      use: /D7 is also used by .*"B1"/,
    }));

  it('flag a deployed mistake as the editor opens', async () => {
    const flows = [
      ...allShippedFlows(),
      onGmb('lost', 'enter phase', { game: 'gmb-game', phase: 'nowhere' }),
    ];
    const other = await launch([], { flows });
    try {
      const fresh = await openEditor(browser, other.url);
      await fresh.locator('[id="lost"] .red-ui-flow-node-error').waitFor();
      await fresh.close();
    } finally {
      await other.stop();
    }
  });

  it('store nothing of their own', async () => {
    const versioned = (nodes) =>
      nodes
        .filter((node) => 'settingsVersion' in node)
        .map(({ id }) => id)
        .sort();
    const text = await deployed();
    assert.doesNotMatch(text, /arcadeChecks/);
    assert.deepEqual(versioned(JSON.parse(text)), versioned(allShippedFlows()));
  });

  it('show the initial value of a field that the stored node lacks', async () => {
    await editNode(page, 'gmb-draw-pick');
    assert.equal(await page.getByLabel('Draws').inputValue(), 'one');
    await closeForm(page, 'cancel');
  });
});

describeWith(['chromium'], 'the editor with over 2,000 nodes', function () {
  this.timeout(BROWSER_TEST_MS);

  it('reads the flows a few times for an edit, and not once for each node', async () => {
    const flows = largestFlows();
    assert.ok(flows.length > 2000);
    const [browser, started] = await Promise.all([launchBrowser(), launch()]);
    try {
      const page = await openEditor(browser, started.url);
      await page.evaluate((copies) => {
        const { createCompleteNodeSet } = RED.nodes;
        window.readings = 0;
        RED.nodes.createCompleteNodeSet = (options) => (window.readings++, createCompleteNodeSet(options));
        RED.nodes.import(copies);
      }, flows.slice(allShippedFlows().length));
      await editNode(page, 'copy3-inputs-b1');
      await page.locator('#node-input-pin').fill('3');
      await closeForm(page);
      await page.waitForFunction(() => RED.nodes.node('copy3-inputs-b2').valid === false);
      const readings = await page.evaluate(() => window.readings);
      assert.ok(readings > 0 && readings < 30, `${readings} readings`);
    } finally {
      await Promise.all([browser.close(), started.stop()]);
    }
  });
});

describeWith(['chromium'], 'a node type that is not installed', function () {
  this.timeout(BROWSER_TEST_MS);

  it("is named on its game's page, while the other games play", async () => {
    const flows = [...allShippedFlows(), onGmb('old', 'ui_gauge')];
    const [browser, started] = await Promise.all([launchBrowser(), launch([], { flows })]);
    try {
      const page = await browser.newPage();
      await page.goto(`${started.url}/dashboard/gmb`);
      await page.getByRole('alert').getByText('the node type "ui_gauge" is not installed').waitFor();
      await page.goto(`${started.url}/dashboard/mastermind`);
      await lcdShows(page, /A: You guess/);
      await page.keyboard.press('b', { delay: 60 });
      await lcdShows(page, /Is it \d{4}/);
    } finally {
      await Promise.all([browser.close(), started.stop()]);
    }
  });
});
