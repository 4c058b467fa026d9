/* global RED */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import {
  BROWSER_TEST_MS,
  closeForm,
  editNode,
  launchBrowser,
  lcdShows,
  openEditor,
} from '../support/browser.js';
import { problemsIn } from '../support/flow.js';
import { eventually, launch } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

const NAME = `Perché <img src=x> "1" & co`;
const WORD = 'perche-img-src-x-1-co';

describeWith(['chromium'], 'games in the editor', function () {
  this.timeout(BROWSER_TEST_MS);
  let browser;
  let started;
  let page;
  const crashes = [];
  before(async () => {
    [browser, started] = await Promise.all([launchBrowser(), launch()]);
    page = await openEditor(browser, started.url);
    page.on('pageerror', (error) => crashes.push(error.message));
  });
  after(() => Promise.all([browser.close(), started.stop()]));
  afterEach(() => assert.deepEqual(crashes, []));

  const stored = () => page.evaluate(() => RED.nodes.createCompleteNodeSet());
  const all = async (type, field) =>
    (await stored()).filter((node) => node.type === type).map((node) => node[field]);
  const show = (id) => page.evaluate((tab) => RED.workspaces.show(tab), id);
  const invoke = (action) => page.evaluate((name) => RED.actions.invoke(name), action);
  /** The editor fits a group around its nodes when it first draws it. */
  const snapshot = async () =>
    Object.fromEntries(
      (await stored()).map((node) => [node.id, node.type === 'group' ? node.nodes.sort() : node]),
    );

  async function choose(item, name) {
    await page.locator('#red-ui-header-button-sidemenu').click();
    await page.locator('.red-ui-menu-label').getByText(item, { exact: true }).click();
    if (name) await page.keyboard.type(name);
  }
  const confirm = (verb) => page.getByRole('dialog').getByRole('button', { name: verb }).click();

  /** One Undo takes it back, and one Redo does it again. */
  async function inOneStep(act) {
    const before = await snapshot();
    await act();
    const after = await snapshot();
    assert.notDeepEqual(after, before);
    assert.deepEqual(problemsIn(await stored()), []);
    for (const [action, expected] of [
      ['core:undo', before],
      ['core:redo', after],
    ]) {
      await invoke(action);
      assert.deepEqual(await snapshot(), expected);
    }
  }

  async function deployAndOpen(path) {
    const deployed = page.waitForResponse((each) => each.url().endsWith('/flows'));
    await page.locator('#red-ui-header-button-deploy').click();
    assert.ok((await deployed).ok());
    const play = await browser.newPage();
    await play.goto(`${started.url}/dashboard/${path}`);
    return play;
  }

  async function addNode(type, y) {
    const before = await all(type, 'id');
    await page.locator(`.red-ui-palette-node[data-palette-type="${type}"]`).hover();
    await page.mouse.down();
    await page.mouse.move(900, y, { steps: 4 });
    await page.mouse.up();
    return (await stored()).find((node) => node.type === type && !before.includes(node.id));
  }

  it('stand first in the menu, where a small screen shows them', async () => {
    const toggle = () => page.locator('#red-ui-header-button-sidemenu').click();
    await toggle();
    const labels = await page.locator('.red-ui-menu-label:visible').allInnerTexts();
    await toggle();
    assert.equal(labels.slice(0, 5).join(), 'New game,Duplicate game,Remove game,Play and debug,Show the C');
  });

  it('New game asks for a name, refuses one that is taken, and gives a game that plays', async () => {
    await inOneStep(async () => {
      await choose('New game', ' mastermind\n');
      await page.getByRole('alert').getByText('There is a tab "Mastermind" already').waitFor();
      await page.getByRole('dialog').getByLabel('Name').fill(NAME);
      await page.getByText(`will be called ${WORD}.`).waitFor();
      await page.keyboard.press('Enter');
    });
    const play = await deployAndOpen(WORD);
    await lcdShows(play, /Perche <img src=x>/);
    await play.getByRole('heading', { name: NAME, exact: true }).waitFor();
    for (const each of [page, play]) assert.equal(await each.locator('img[src=x]').count(), 0);
    await play.close();
  });

  it("a node from the palette takes its tab's game, board and LCD, and is offered its phases and pins", async () => {
    await show((await all('tab', 'id')).at(-1));
    const [game, board, screen] = await Promise.all(
      ['game', 'arduino-board', 'lcd screen'].map(async (type) => (await all(type, 'id')).at(-1)),
    );
    const [lcd, out, enter] = [
      await addNode('lcd', 500),
      await addNode('arduino out', 560),
      await addNode('enter phase', 620),
    ];
    assert.deepEqual([lcd.screen, out.arduino, enter.game], [screen, board, game]);

    await editNode(page, lcd.id);
    assert.deepEqual(await page.locator('#node-input-screen option').allInnerTexts(), [
      'LCD 16x2 on mastermind',
      'LCD 16x2 on minesweeper',
      'LCD 20x4 on gmb',
      `LCD 20x4 on ${WORD}`,
      'none',
    ]);
    await page.locator('#node-input-btn-screen-add').click();
    assert.equal(await page.locator('#node-config-input-arduino').inputValue(), board);
    await page.locator('#node-config-dialog-cancel').click();
    await page.locator('#node-config-dialog-cancel').waitFor({ state: 'detached' });
    await closeForm(page, 'cancel');

    await editNode(page, out.id);
    assert.equal(
      (await page.locator('.arcade-pins button').allInnerTexts()).join(' '),
      '3 4 5 6 7 8 9 10 11 12 A0 A1 A2 A3',
    );
    await closeForm(page, 'cancel');

    await editNode(page, enter.id);
    await page.locator('#node-input-phase').fill('new one');
    assert.deepEqual(await page.locator('.arcade-phases button').allInnerTexts(), ['welcome']);
    await page.getByRole('button', { name: 'welcome' }).click();
    await closeForm(page);
    assert.equal((await all('enter phase', 'phase')).at(-1), 'welcome');
    for (let step = 0; step < 4; step++) await invoke('core:undo');
  });

  it('a node pasted from another game takes the LCD of its new tab', async () => {
    const lcd = (await stored()).find(({ type, z }) => type === 'lcd' && z === 'gmb-tab');
    await show('mastermind-tab');
    await page.evaluate((node) => RED.view.importNodes([node], { generateIds: true, touchImport: true }), {
      ...lcd,
      g: undefined,
    });
    const pasted = (await stored()).find(({ z, text }) => z === 'mastermind-tab' && text === lcd.text);
    await invoke('core:undo');
    assert.equal(pasted.screen, 'mastermind-screen');
  });

  it('a click adds a phase to a field of several, or takes it away', async () => {
    await show('gmb-tab');
    await editNode(page, (await all('during phase', 'id'))[0]);
    await page.locator('#node-input-phases').fill(' Round,, fresh');
    for (const name of ['lost', 'round']) await page.locator('.arcade-phases').getByText(name).click();
    assert.equal(await page.locator('#node-input-phases').inputValue(), 'fresh, lost');
    assert.deepEqual(await page.locator('.arcade-phases [aria-pressed=true]').allInnerTexts(), ['lost']);
    await closeForm(page, 'cancel');
  });

  it("the stock nodes' help names the arcade's sketch", async () => {
    for (const type of ['arduino in', 'arduino out']) {
      const help = await page.evaluate((each) => RED.nodes.getNodeHelp(each), type);
      assert.match(help, /npm start -- flash NAME/);
      assert.doesNotMatch(help, /Standard ?Firmata/);
    }
  });

  it('Duplicate game makes a game of its own, or a station', async () => {
    await show('minesweeper-tab');
    await inOneStep(() => choose('Duplicate game', '\n'));
    await show('gmb-tab');
    await inOneStep(async () => {
      await choose('Duplicate game', 'Table 2');
      await page.getByLabel('A second station').check();
      await confirm('Duplicate');
    });
    assert.deepEqual((await all('game', 'key')).slice(-2), ['minesweeper-2', 'gmb']);
    const play = await deployAndOpen('table-2');
    await lcdShows(play, /Welcome/);
    await play.close();
  });

  it('Remove game and Delete take what belongs to the tab, and a station keeps the score screen', async () => {
    await show('gmb-tab');
    await inOneStep(async () => {
      await choose('Remove game');
      await confirm('Remove');
    });
    await show('minesweeper-tab');
    await inOneStep(() => invoke('core:remove-flow'));
    assert.doesNotMatch(JSON.stringify(await stored()), /"gmb-|"minesweeper-[a-z]/);
    const play = await deployAndOpen('screen');
    await play.locator('arcade-screen').waitFor();
    await play.close();
  });

  it('say so on a tab with no game, and change nothing after Escape', async () => {
    const before = await snapshot();
    await show('arcade-tab');
    await choose('Remove game');
    await page.getByText('This tab holds no game').waitFor();
    await choose('New game', 'Never');
    await page.keyboard.press('Escape');
    await page.locator('.arcade-dialog').waitFor({ state: 'detached' });
    assert.deepEqual(await snapshot(), before);
  });

  it('a second import of an example, or a pasted tab, is a game of its own', async () => {
    const importEcho = async () => {
      await invoke('core:show-import-dialog');
      await page
        .locator('#red-ui-clipboard-dialog-import-text')
        .fill(readFileSync(join(PACKAGE_ROOT, 'examples/Echo.json'), 'utf8'));
      await page.keyboard.press('End');
      await page.locator('#red-ui-clipboard-dialog-ok:not(.ui-state-disabled)').click();
    };
    await importEcho();
    await inOneStep(importEcho);
    await show('echo-tab');
    await inOneStep(async () => {
      await page.locator('#red-ui-tab-echo-tab a').click({ modifiers: ['Control'] });
      await invoke('core:copy-selection-to-internal-clipboard');
      await invoke('core:paste-from-internal-clipboard');
    });
    await eventually(
      async () => (await all('game', 'key')).slice(-3).join() === 'echo,echo-2,echo-3',
      'three keys',
    );
    const play = await deployAndOpen('echo-2');
    await lcdShows(play, /Echo 2/);
  });
});
