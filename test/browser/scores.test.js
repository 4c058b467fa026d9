import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { alwaysAsking } from '../support/gmb.js';
import { eventually, tempDir } from '../support/launcher.js';
import { describeScorePages } from '../support/score-pages.js';
import { watchBoard } from '../support/page-socket.js';
import { dataWith, madeUpGames, result, rulesIn, savedGames } from '../support/scores.js';
import { HOUR_S, runOut, unhurried } from '../support/unhurried.js';

const MARKUP = '<img src=x>é';

describeScorePages('the score pages', { width: 1920, height: 1080 }, (suite) => {
  let page, started;
  const open = async (path, data, flows) => ({ page, started } = await suite.open(path, { data, flows }));
  const sees = (text) => page.getByText(text).first().waitFor();

  it('follow a game for the room, show its true state after a reload, and take a name', async () => {
    const flows = unhurried(alwaysAsking(13));
    await open('screen', dataWith([result(1, { name: 'OLD', level: 2, rules: rulesIn(flows) })]), flows);
    await sees('press B1');
    const board = await watchBoard(started.url);
    await board.until(({ view }) => view?.brightness[9] > 0);
    const tap = (...pins) =>
      pins.forEach((pin) =>
        [true, false].forEach((down) => board.send({ type: 'press', contact: pin, down })),
      );
    tap(2);
    await page.getByLabel('number').getByText('13').waitFor();
    tap(2, 3, 5);
    await sees('✓ 13 = 8 + 4 + 1');

    await runOut(started.url, 'gmb-good-wait');
    await page.locator('time').getByText(/ s$/).waitFor();
    tap(2, 4);
    await page.getByRole('img', { name: '2 on' }).waitFor();
    await delay(100); // The countdown is shown in tenths.
    await page.reload();
    await page.getByRole('img', { name: '2 on' }).waitFor();
    assert.deepEqual(
      [await page.locator('.bit b').allInnerTexts(), await page.locator('header b').allInnerTexts()],
      [
        ['1', '0', '1', '0'],
        ['1', '1'],
      ],
    );
    const secondsLeft = async () => parseFloat(await page.locator('time').innerText());
    const first = await secondsLeft();
    assert.ok(first > 0 && first < 0.95 * HOUR_S);
    await eventually(async () => (await secondsLeft()) < first, 'the countdown');

    await runOut(started.url, 'gmb-round-timer');
    await sees('✗ 13 = 8 + 4 + 1');
    assert.deepEqual(await page.locator('.bit span').allInnerTexts(), ['8', 'needs 4', 'not 2', 'needs 1']);
    await runOut(started.url, 'gmb-lost-wait');
    await sees('New record');
    await page.getByLabel('Your name').fill('a name that is too long');
    await page.keyboard.press('Enter');
    await sees('a name has at most 16 characters');
    await page.getByLabel('Your name').fill(MARKUP);
    await page.keyboard.press('Enter');
    await sees(`New record, ${MARKUP}!`);
    await runOut(started.url, 'gmb-thanks-wait');
    await page.getByLabel('All time').getByText(MARKUP).waitFor();
    assert.equal((await savedGames(started.data)).at(-1).name, MARKUP);
  });

  it('say when the connection is lost, and show the truth when it is back', async () => {
    await open('screen', dataWith([result(4, { name: 'ONE' })]));
    await sees('ONE');
    await started.stop();
    await sees('No connection to the arcade');
    await suite.restart({ data: dataWith([result(9, { name: 'TWO' })], started.data) });
    await sees('TWO');
    assert.equal(await page.locator('arcade-screen').getByRole('alert').count(), 0);
  });

  it('say that scores are not being saved, on the screen and beside the board', async () => {
    const data = tempDir();
    writeFileSync(join(data, 'scores.sqlite'), 'nonsense'.repeat(100));
    await open('screen', data);
    await sees('Scores are not being saved: scores.sqlite is damaged');
    await page.goto(`${started.url}/dashboard/gmb`);
    await sees('Scores are not being saved');
  });

  it('say on the screen that the board is asleep, and how to start once it is not', async () => {
    await open('screen', undefined, unhurried());
    await runOut(started.url, 'gmb-welcome-wait');
    await sees('Give Me the Binary. The board is asleep. Press a button to wake it.');
    assert.equal(await page.getByText('Turn the knob').isVisible(), false);
    const board = await watchBoard(started.url);
    board.send({ type: 'press', contact: 3, down: true });
    await sees('Turn the knob');
  });

  it("show on Records no other game's scores and no login while offline", async () => {
    await open('records', dataWith([result(4, { name: 'ONE' })]));
    await sees('ONE');
    await started.stop();
    await sees('No connection to the arcade');
    await page.getByLabel('Game', { exact: true }).selectOption('mastermind');
    await page.getByText('ONE', { exact: true }).first().waitFor({ state: 'detached' });
    assert.equal(await page.getByText(/Log in|Export/).count(), 0);
    await suite.restart();
    await sees('No score yet');
  });

  it('show whole names and every leaderboard on a small screen too', async () => {
    const names = ['W'.repeat(16), 'Maria Antonietta'].map((name, index) => result(99 - index, { name }));
    await open('screen', dataWith([...madeUpGames(200, 10), ...names]));
    await sees('WWWW');
    assert.equal(await page.locator('.period > div').count(), 8);
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const isWhole = (parts) =>
        parts.every(
          (part) =>
            part.scrollWidth <= part.clientWidth && part.getBoundingClientRect().bottom <= window.innerHeight,
        );
      await eventually(
        () => page.locator('.period > div, .entries bdi').evaluateAll(isWhole),
        `a fit at ${width}`,
      );
    }
  });

  it('fit 1080p with full leaderboards, and the width of a phone', async () => {
    await open('screen', dataWith([...madeUpGames(200, 10), result(99, { name: 'W'.repeat(16) })]));
    await sees('WWWW');
    const overflow = () =>
      page.evaluate(({ documentElement: html } = document) => [
        html.scrollWidth - html.clientWidth,
        html.scrollHeight - html.clientHeight,
      ]);
    assert.deepEqual(await overflow(), [0, 0]);
    await page.setViewportSize({ width: 390, height: 844 });
    for (const path of ['screen', 'records']) {
      await page.goto(`${started.url}/dashboard/${path}`);
      await sees('WWWW');
      const { x, width } = await page.locator('.entries').first().boundingBox();
      assert.ok((await overflow())[0] === 0 && x + width <= 390, path);
    }
  });
});
