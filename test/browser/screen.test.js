import assert from 'node:assert/strict';
import { shippedFlows } from '../support/arcade.js';
import { eventually } from '../support/launcher.js';
import { watchBoard } from '../support/page-socket.js';
import { describeScorePages } from '../support/score-pages.js';
import { dataWith, result, round, rulesIn, savedGames } from '../support/scores.js';
import { withScreen } from '../support/sequence-screen.js';
import { BUTTONS } from '../support/test-board.js';

const [BEGIN, END, THREE, LOSE] = BUTTONS;
const PAGES = shippedFlows().filter(({ type, id }) => type.startsWith('ui-') || id.startsWith('arcade-'));
const TAB = { id: 'gmb-tab', type: 'tab', label: 'pages' };

/** A game with the key that the shipped pages show. */
function station(device, label) {
  const own = withScreen({}, { seconds: 3600 });
  const ids = new Set(own.map(({ id }) => id));
  const renamed = (key, value) =>
    ['id', 'z', 'arduino', 'game', 'screen'].includes(key) || (/^\d+$/.test(key) && ids.has(value))
      ? `${device}-own-${value}`
      : value;
  return JSON.parse(JSON.stringify(own), renamed).map((node) => ({
    ...node,
    ...{ tab: { label }, 'arduino-board': { device }, game: { key: 'gmb' } }[node.type],
  }));
}

describeScorePages('the score screen of any game', { width: 1920, height: 1080 }, (suite) => {
  let page, started;
  const open = async (path, flows, data) =>
    ({ page, started } = await suite.open(path, { flows: [TAB, ...PAGES, ...flows], data }));
  const sees = (text, within = page) => within.getByText(text).first().waitFor();
  const overflow = () =>
    page.evaluate(({ documentElement: html } = document) => [
      html.scrollWidth - html.clientWidth,
      html.scrollHeight - html.clientHeight,
    ]);

  async function playerAt(name) {
    const board = await watchBoard(started.url, name);
    await board.until(({ state }) => state === 'ready');
    return (contact) => [true, false].forEach((down) => board.send({ type: 'press', contact, down }));
  }

  it("shows the flow's texts, two players and both clocks, and takes a name for each player", async () => {
    await open('screen', station('gmb', 'Left'));
    const tap = await playerAt('gmb');
    tap(BEGIN);
    await sees('Press 3 1 4 2');
    tap(THREE);
    await page.getByLabel('answer').getByText('3').waitFor();
    assert.match(
      await page.locator('.station header').innerText(),
      /^Player 1\s3\s+Time\s3\d{3} s\s+Player 2\s5$/,
    );
    assert.match(await page.locator('time').innerText(), /^1\d{3}\.\d s$/);
    assert.deepEqual([await page.locator('.bit').count(), await overflow()], [0, [0, 0]]);
    tap(LOSE);
    await sees('✗ a <b> c: 1 was next');
    tap(END);
    await sees('Player 1 scored 3');
    assert.deepEqual(await overflow(), [0, 0]);
    await page.getByLabel('Your name, player 1').fill('Ann');
    await page.keyboard.press('Enter');
    await page.getByLabel('Your name, player 2').fill('Bob');
    await page.keyboard.press('Enter');
    await sees('Place 2 today, Ann');
    await sees('New record, Bob!');
    assert.deepEqual(
      (await savedGames(started.data)).map(({ name }) => name),
      ['Ann', 'Bob'],
    );
  });

  it('shows all stations of a game, also on a phone', async () => {
    await open('screen', [...station('gmb', 'Left'), ...station('two', 'Right')]);
    const [left, right] = ['Left', 'Right'].map((name) => page.getByRole('group', { name }));
    const [tapLeft, tapRight] = [await playerAt('gmb'), await playerAt('two')];
    tapRight(BEGIN);
    await sees('Press 3 1 4 2', right);
    await sees('Free for the next player', left);
    tapLeft(BEGIN);
    tapRight(END);
    await sees('Press 3 1 4 2', left);
    await sees('New record', right);
    await sees('Player 1 scored 3');
    assert.deepEqual(
      [await page.locator('.station h3').allInnerTexts(), await overflow()],
      [
        ['Left', 'Right'],
        [0, 0],
      ],
    );
    await page.setViewportSize({ width: 390, height: 844 });
    await eventually(async () => (await overflow())[0] === 0, 'a fit');
  });

  it('has charts on Records with only the questions that were asked', async () => {
    const flows = station('gmb', 'Left');
    const rounds = [round(3142, true, 250), round(1234, false)];
    await open('records', flows, dataWith([result(3, { rounds, rules: rulesIn(flows) })]));
    const chart = page.getByRole('figure', { name: 'Seconds to answer each question' });
    await chart.waitFor();
    assert.deepEqual(
      [await chart.locator('b').allInnerTexts(), await chart.locator('small').allInnerTexts()],
      [
        ['1234', '3142'],
        ['–', '0.25'],
      ],
    );
  });
});
