/* global RED */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { setPassword } from '../../dist/server/login/passwords.js';
import {
  BROWSER_TEST_MS,
  closeForm,
  editNode,
  launchBrowser,
  lcdShows,
  openEditor,
} from '../support/browser.js';
import { launch, run, tempDir } from '../support/launcher.js';
import { watchBoard } from '../support/page-socket.js';
import { smallFlow } from '../support/small-flow.js';
import { describeWith } from '../support/tools.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const PASSWORD = 'open sesame';
const require = createRequire(import.meta.url);

/** The first press enters "second", and each later one scores. */
const FLOWS = [
  ...smallFlow({
    B1: { type: 'arduino in', pin: '2', state: 'INPUT', wires: [['press']] },
    press: { type: 'button press', number: 1, wires: [['early', 'late']] },
    early: { type: 'during phase', phases: 'first', name: MARKUP, wires: [['enter']] },
    enter: { type: 'enter phase', phase: 'second', wires: [] },
    entered: { type: 'on phase', phase: 'second', g: 'group', wires: [['hello']] },
    hello: { type: 'lcd', text: 'Hello', wires: [[]] },
    late: { type: 'during phase', phases: 'second', wires: [['count']] },
    count: { type: 'function', func: "flow.set('presses', (flow.get('presses') ?? 0) + 1);", wires: [] },
  }).map((node, index) => (node.z ? { ...node, x: 200, y: node.g ? 2500 : 40 * index } : node)),
  {
    id: 'group',
    type: 'group',
    style: { label: true },
    z: 'tab',
    name: 'Second',
    nodes: ['entered'],
    x: 100,
    y: 2450,
    w: 200,
    h: 90,
  },
  { id: 'empty', type: 'tab', label: 'empty' },
];

describeWith(['chromium'], 'the Play sidebar', function () {
  this.timeout(BROWSER_TEST_MS);
  let browser;
  let started;
  let page;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await started.stop();
  });

  const panel = () => page.locator('arcade-play');
  const board = () => page.frameLocator('arcade-play iframe');
  const says = (text) => panel().getByText(text).first().waitFor();
  const click = (name) => panel().getByRole('button', { name, exact: true }).first().click();
  const isIn = (phase) => panel().locator(`[data-phase=${phase}][aria-current=true]`).waitFor();
  const hasCounted = (count) =>
    panel()
      .locator('dl')
      .getByText(new RegExp(`presses\\s*${count}\\s*$`))
      .waitFor();
  const button = () => board().getByRole('button', { name: /^B1/, disabled: false });

  async function openSidebar() {
    await page.locator('#red-ui-header-button-sidemenu').click();
    await page.locator('#menu-item-arcade-play-and-debug').click();
    await isIn('first');
    await board().locator('main.ready').waitFor();
  }

  async function open() {
    started = await launch([], { flows: FLOWS });
    page = await openEditor(browser, started.url);
  }

  it('loads when it is opened, plays with mouse and keys, and leads to groups and nodes', async () => {
    await open();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      loaded.filter((name) => /arcade\/(play|arcade\.js)/.test(name)),
      [],
    );
    await openSidebar();
    await button().click();
    await isIn('second');
    await lcdShows(board(), /Hello/);
    await page.keyboard.press('1');
    await hasCounted(1);

    await editNode(page, 'hello');
    await page.locator('#node-input-name').pressSequentially('111', { delay: 60 });
    await closeForm(page);
    await says('Your changes are not deployed yet');
    await button().click();
    await hasCounted(2);
    await panel().getByLabel('Show').selectOption('Dropped and errors');
    await says(`Dropped at ${MARKUP}: closed during second ×2`);

    await panel().locator('[data-phase=second]').press('Enter');
    await page.waitForFunction(() => RED.nodes.group('group').highlighted);
    await click(MARKUP);
    await page.locator('#early.red-ui-flow-node-selected').waitFor();

    await page.evaluate(() => RED.workspaces.show('empty'));
    await says('This tab has no game');
    await page.evaluate(() => RED.actions.invoke('core:add-flow'));
    await says('This tab is not deployed yet');
  });

  it('pauses and steps the emulated board, and leaves no game paused unnoticed', async () => {
    await open();
    await openSidebar();
    const watcher = await watchBoard(started.url);
    await click('Pause');
    await board().getByText('Paused in the editor').waitFor();
    await button().click();
    await button().click();
    // Longer than the link waits for a silent board.
    await page.waitForTimeout(1200);
    await says('first, paused');
    await click('Step');
    await says('second, paused');
    await lcdShows(board(), /Hello/);
    assert.equal(await panel().locator('dl').count(), 0);

    await page.evaluate(() => RED.sidebar.show('help'));
    await page.locator('.red-ui-notification').getByRole('button', { name: 'Resume' }).click();
    await watcher.until(({ isPaused }) => !isPaused);
    await page.evaluate(() => RED.sidebar.show('arcade-play'));
    await hasCounted(1);

    await click('Pause');
    await watcher.until(({ isPaused }) => isPaused);
    await page.close();
    await watcher.until(({ isPaused }) => !isPaused);
    assert.doesNotMatch(started.stdout + started.stderr, /stopped answering|restarted|stalled/);
  });

  it('needs the password with --lan, and takes 20 sidebars at most', async () => {
    const data = tempDir();
    await setPassword(data, PASSWORD);
    started = await launch(['--lan'], { data, flows: FLOWS });
    assert.equal((await fetch(`${started.url}/arcade/play/a?tab=tab`)).status, 401);
    assert.equal((await fetch(`${started.url}/arcade/play/a/pause`, { method: 'POST' })).status, 401);
    const context = await browser.newContext();
    await context.request.post(`${started.url}/login`, { form: { password: PASSWORD } });
    page = await openEditor(context, started.url);
    await openSidebar();
    await button().click();
    await isIn('second');
    const ask = async (_, id) =>
      (await context.request.get(`${started.url}/arcade/play/${id}?tab=tab`)).status();
    const statuses = await Promise.all(Array.from({ length: 20 }, ask));
    assert.deepEqual(
      statuses.filter((status) => status !== 200),
      [429],
    );
    await context.request.post(`${started.url}/arcade/logout`);
    await says('Log in, as a user who may read flows');
  });

  it('with adminAuth, shows a game to a reader, who may not pause it', async () => {
    const data = tempDir();
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const password = require('bcryptjs').hashSync(PASSWORD, 4);
    const settings = {
      uiHost: '127.0.0.1',
      uiPort: port,
      httpAdminRoot: '/admin',
      httpNodeRoot: '/room',
      flowFile: join(data, 'flows.json'),
      nodesDir: [PACKAGE_ROOT],
      telemetry: { enabled: false },
      editorTheme: { tours: false },
      adminAuth: { type: 'credentials', users: [{ username: 'reader', password, permissions: 'read' }] },
    };
    writeFileSync(join(data, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);
    writeFileSync(settings.flowFile, JSON.stringify(FLOWS));
    started = run(process.execPath, [require.resolve('node-red/red.js'), '--userDir', data]);
    await started.says(/Started flows/, 60_000);
    const url = `http://localhost:${port}/admin/`;
    assert.equal((await fetch(`${url}arcade/play/a?tab=tab`)).status, 401);
    page = await browser.newPage();
    await page.goto(url);
    await page.locator('#node-dialog-login-username').fill('reader');
    await page.locator('#node-dialog-login-password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.locator('.red-ui-flow-node').first().waitFor();
    await openSidebar();
    await click('Pause');
    await says('Your login may not pause a game');
  });
});
