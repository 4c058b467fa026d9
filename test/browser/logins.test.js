import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { setPassword } from '../../dist/server/login/passwords.js';
import { shippedFlows } from '../support/arcade.js';
import { BROWSER_TEST_MS, launchBrowser, lcdShows, openEditor } from '../support/browser.js';
import { alwaysAsking } from '../support/gmb.js';
import { eventually, launch, run, tempDir } from '../support/launcher.js';
import { awayFromMidnight } from '../support/noon.js';
import { watchBoard } from '../support/page-socket.js';
import { dataWith, result } from '../support/scores.js';
import { describeWith } from '../support/tools.js';
import { runOut, unhurried } from '../support/unhurried.js';

const PASSWORD = 'open sesame';
const require = createRequire(import.meta.url);

describeWith(['chromium'], 'logins in a browser', function () {
  this.timeout(BROWSER_TEST_MS);
  let browser;
  let context;
  let started;
  awayFromMidnight();
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  // The browser goes first: with a server that has gone, it takes a minute to give up a request with a password.
  afterEach(() => context.close().then(() => started.stop()));

  async function open(path) {
    const page = await context.newPage();
    await page.goto(started.url + path);
    return page;
  }
  const loginLinks = (page) => page.getByRole('link', { name: 'Log in' });
  const loss = (page) => page.getByRole('alert').filter({ hasText: 'You are logged out' });
  const logOutButton = (page) => page.getByRole('button', { name: 'Log out' });

  describe('with the launcher', () => {
    beforeEach(async () => (context = await browser.newContext()));

    async function givePassword(page, password = PASSWORD) {
      await page.getByLabel('Password').fill(password);
      await page.keyboard.press('Enter');
    }
    async function startLoggedIn() {
      const data = tempDir();
      await setPassword(data, PASSWORD);
      started = await launch(['--lan'], { data, flows: unhurried() });
      await context.request.post(`${started.url}/login`, { form: { password: PASSWORD } });
    }

    it('tell every tab of a logout, and lead each back to its page', async () => {
      await startLoggedIn();
      const [play, records] = [await open('/dashboard/gmb'), await open('/dashboard/records?from=menu')];
      await Promise.all([play, records].map((page) => logOutButton(page).waitFor()));
      await logOutButton(await open('/dashboard/screen')).click();
      await Promise.all([play, records].map((page) => loss(page).waitFor()));
      assert.ok(await play.getByRole('button', { name: 'B1' }).isDisabled());

      await records.getByRole('link', { name: 'Log in again' }).click();
      await givePassword(records);
      await logOutButton(records).waitFor();
      assert.equal(records.url(), `${started.url}/dashboard/records?from=menu`);
      await play.getByRole('link', { name: 'Log in again' }).click();
      await lcdShows(play, /Welcome/);
      await play.getByRole('button', { name: 'B1' }).click();
      await lcdShows(play, /Number/);
    });

    it('tell of a new password, and offer no login while offline', async () => {
      await startLoggedIn();
      const page = await open('/dashboard/records');
      await logOutButton(page).waitFor();
      await setPassword(started.data, 'another one');
      await loss(page).waitFor();
      await started.stop();
      await page.getByText('No connection').first().waitFor();
      await eventually(async () => (await loginLinks(page).count()) === 0, 'the links to go');
    });

    it('tell the editor, which can log out too', async () => {
      await startLoggedIn();
      const editor = await openEditor(context, started.url);
      await setPassword(started.data, 'another one');
      const opening = context.waitForEvent('page');
      await editor.getByRole('link', { name: 'Log in again' }).click();
      const other = await opening;
      await givePassword(other, 'another one');
      await editor.getByText('You are logged out').waitFor({ state: 'hidden' });
      await other.close();

      await editor.locator('#red-ui-header-button-sidemenu').click();
      await editor.getByText('Log out', { exact: true }).click();
      await editor.getByLabel('Password').waitFor();
      assert.equal((await context.request.get(`${started.url}/flows`)).status(), 401);
    });

    it('are not offered without --lan', async () => {
      started = await launch([], { flows: unhurried() });
      const page = await open('/dashboard/records');
      await page.getByRole('link', { name: 'CSV' }).first().waitFor();
      assert.equal(await page.getByText(/Log (in|out)/).count(), 0);
      await started.stop();
      await page.getByText('No connection').first().waitFor();
      assert.equal(await page.getByText(/Log (in|out)/).count(), 0);
    });
  });

  describe("in a Node-RED of one's own, with adminAuth", () => {
    async function startNodeRed(flows, extraSettings = () => ({})) {
      const data = dataWith([result(3, { name: 'ADA' })]);
      const probe = createServer().listen(0, '127.0.0.1');
      await once(probe, 'listening');
      const { port } = probe.address();
      await once(probe.close(), 'close');
      const password = require('bcryptjs').hashSync(PASSWORD, 4);
      const users = [
        { username: 'host', password, permissions: '*' },
        { username: 'reader', password, permissions: 'read' },
      ];
      const settings = {
        uiHost: '127.0.0.1',
        uiPort: port,
        flowFile: join(data, 'flows.json'),
        nodesDir: [PACKAGE_ROOT],
        telemetry: { enabled: false },
        editorTheme: { tours: false },
        // Anyone may do what `runOut` does.
        adminAuth: { type: 'credentials', users, default: { permissions: ['inject.write', 'context.read'] } },
        ...extraSettings(password),
      };
      writeFileSync(join(data, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);
      writeFileSync(settings.flowFile, JSON.stringify(flows));
      started = run(process.execPath, [require.resolve('node-red/red.js'), '--userDir', data]);
      started.url = `http://localhost:${port}`;
      await started.says(/Started flows/, 60_000);
    }
    async function logInAs(user, page) {
      const opening = context.waitForEvent('page');
      await loginLinks(page).first().click();
      const editor = await opening;
      await editor.locator('#node-dialog-login-username').fill(user);
      await editor.locator('#node-dialog-login-password').fill(PASSWORD);
      await editor.keyboard.press('Enter');
      await editor.locator('.red-ui-flow-node').first().waitFor();
      return editor;
    }
    const exportLink = (page) => page.getByRole('link', { name: 'CSV' }).first();
    /** Waits for the reload that follows: closing the browser in the middle of it can hang. */
    async function editorLogOut(editor) {
      await editor.evaluate(() => window.RED.user.logout());
      await editor.locator('#node-dialog-login-username').waitFor();
    }

    it('show the C to a user who may read the flows, and to no one else', async () => {
      await startNodeRed(shippedFlows(), () => ({ httpAdminRoot: '/admin' }));
      assert.equal((await fetch(`${started.url}/admin/arcade/sketch`, { method: 'POST' })).status, 401);
      context = await browser.newContext();
      const editor = await open('/admin/');
      await editor.locator('#node-dialog-login-username').fill('reader');
      await editor.locator('#node-dialog-login-password').fill(PASSWORD);
      await editor.keyboard.press('Enter');
      await editor.locator('.arcade-sketch pre').getByText('void loop()').waitFor({ state: 'attached' });
    });

    it("export and remove as the editor's user, with the token in no address", async () => {
      await startNodeRed(shippedFlows(), (pass) => ({
        httpAdminRoot: '/admin',
        httpNodeAuth: { user: 'room', pass },
      }));
      context = await browser.newContext({ httpCredentials: { username: 'room', password: PASSWORD } });
      const addresses = [];
      context.on('request', (request) => addresses.push(request.url()));
      const page = await open('/dashboard/records');
      await loginLinks(page).first().waitFor();
      assert.equal(await exportLink(page).count(), 0);

      const editor = await logInAs('host', page);
      const downloading = page.waitForEvent('download');
      await exportLink(page).click();
      const download = await downloading;
      assert.match(download.suggestedFilename(), /^arcade-.*\.csv$/);
      assert.match(readFileSync(await download.path(), 'utf8'), /ADA/);
      page.on('dialog', (dialog) => dialog.accept());
      const remove = page.getByRole('button', { name: 'Remove ADA' }).first();
      await remove.click();
      await remove.waitFor({ state: 'detached' });

      const token = await editor.evaluate(() => window.RED.settings.get('auth-tokens').access_token);
      assert.ok(!addresses.some((address) => decodeURIComponent(address).includes(token)));
      await editorLogOut(editor);
      await loss(page).waitFor();
      assert.equal(await exportLink(page).count(), 0);
    });

    it('let anyone play, and offer the name only to a user who may write', async () => {
      await startNodeRed(unhurried(alwaysAsking(13)));
      context = await browser.newContext();
      const [records, screen] = [await open('/dashboard/records'), await open('/dashboard/screen')];
      const refusal = records.waitForResponse((each) => 'authorization' in each.request().headers());
      const readersEditor = await logInAs('reader', records);
      assert.equal((await refusal).status(), 401);

      const board = await watchBoard(started.url);
      await board.until(({ view }) => view?.brightness[9] > 0);
      const tap = (...pins) =>
        pins.forEach((contact) =>
          [true, false].forEach((down) => board.send({ type: 'press', contact, down })),
        );
      tap(2);
      await screen.getByLabel('number').getByText('13').waitFor();
      tap(2, 3, 5);
      await screen.getByText('✓ 13').waitFor();
      for (const timer of ['gmb-good-wait', 'gmb-round-timer', 'gmb-lost-wait'])
        await runOut(started.url, timer);
      await screen.getByText(/Place \d today|New record/).waitFor();
      assert.deepEqual(
        [await screen.getByLabel('Your name').count(), await exportLink(records).count()],
        [0, 0],
      );

      await editorLogOut(readersEditor);
      await readersEditor.close();
      await logInAs('host', records);
      await screen.getByLabel('Your name').fill('BOB');
      await screen.keyboard.press('Enter');
      await screen.getByText(', BOB').waitFor();
    });
  });
});
