import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dayOf } from '../../dist/scores/results.js';
import { edited, shippedFlows } from '../support/arcade.js';
import { eventually } from '../support/launcher.js';
import { describeScorePages } from '../support/score-pages.js';
import {
  dataWith,
  madeUpGames,
  result,
  round,
  rulesIn,
  savedGames,
  shippedRules,
} from '../support/scores.js';

const DAY_MS = 86_400_000;
const quickRules = () => rulesIn(edited({ 'gmb-round-timer': { firstSeconds: 5 } }));

describeScorePages('the Records page', { width: 1280, height: 800 }, (suite) => {
  let page, started;
  const open = async (results, args) =>
    ({ page, started } = await suite.open(
      'records',
      { data: dataWith(results), flows: shippedFlows() },
      args,
    ));
  const region = (name) => page.getByRole('region', { name, exact: true });
  const button = (name, within = page) => within.getByRole('button', { name });
  const sees = (text, within = page) => within.getByText(text).first().waitFor();
  const names = async () => (await savedGames(started.data)).map(({ name }) => name);
  async function shows(name, expected) {
    let found;
    const read = async () => (found = await region(name).locator('li bdi').allInnerTexts()).join();
    await eventually(
      async () => (await read()) === expected.join(),
      () => `${expected} in ${name}, not ${found}`,
    );
  }
  const hasFocus = (locator) => locator.and(page.locator(':focus')).waitFor();

  it('charts the numbers with how often each was asked, and exports games and rounds', async () => {
    const rounds = [
      round(13, true, 2000),
      round(13, true, 3000),
      round(13, false),
      round(13, false),
      round(2, true, 700),
    ];
    await open([result(3, { name: '=ONE', rounds }), result(2, { name: 'Zoë' }), result(1, { level: 2 })]);
    const bars = (title, part) => page.getByRole('figure', { name: title }).locator(part).allInnerTexts();
    await page.getByRole('figure', { name: 'Seconds' }).waitFor();
    const [seconds, missed] = [await bars('Seconds', 'small'), await bars('Percent', 'small')];
    const asked = await bars('Percent', '.asked');
    assert.deepEqual(
      [
        seconds.length,
        seconds[2],
        seconds[13],
        missed[2],
        missed[13],
        missed[3],
        asked[2],
        asked[13],
        asked[3],
      ],
      [16, '0.7', '2.5', '0', '50', '–', '1', '4', '0'],
    );
    assert.equal(await page.getByRole('figure', { name: 'Scores today' }).locator('i').count(), 3);

    const exported = async (link) => {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(link).click()]);
      return readFileSync(await download.path(), 'utf8');
    };
    assert.match(await exported('Export CSV'), /^\ufeffgame,level.*\ngmb,1,3,points,'=ONE,.*\n.*Zoë/);
    assert.match(
      await exported('Export rounds'),
      /^\ufeffid,game.*\n1,gmb,1,'=ONE,.*,1,13,8000,2000,13,1\n(.*\n){4}$/,
    );
  });

  it('undoes a removal by keyboard, puts back from the bin, and asks before it empties it', async () => {
    await open([result(3, { name: 'ONE' }), result(2, { name: 'TWO' }), result(1, { name: 'UP', level: 2 })]);
    const boards = region('Leaderboards');
    await button('Remove ONE', boards).press('Enter');
    await shows('Leaderboards', ['TWO', 'UP']);
    await hasFocus(button('Undo'));
    await page.keyboard.press('Enter');
    await shows('Leaderboards', ['ONE', 'TWO', 'UP']);
    await hasFocus(button('Close'));
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await hasFocus(button('Clear level 1'));
    await page.keyboard.press('Enter');
    await shows('Leaderboards', ['UP']);
    await button('Remove UP', boards).click();
    await shows('All games', []);
    assert.deepEqual(await names(), []);

    await page.reload();
    await region('Bin').locator('summary').click();
    await shows('Bin', ['UP with 1 points', '2 games']);
    await button('Put back 2 games').click();
    await shows('Bin', ['UP with 1 points']);
    page.once('dialog', (dialog) => dialog.dismiss());
    await button('Empty the bin').click();
    await button('Put back UP').click();
    await shows('Bin', []);
    await button('Remove UP', boards).click();
    await shows('Bin', ['UP with 1 points']);
    page.once('dialog', (dialog) => dialog.accept());
    await button('Empty the bin').click();
    await sees('Deleted 1 game for good.');
    await shows('Bin', []);
    assert.deepEqual(await names(), ['ONE', 'TWO']);
  });

  it('removes one game for a double click', async () => {
    await open([result(3, { name: 'ONE' }), result(2, { name: 'TWO' })]);
    await button('Remove ONE', region('Leaderboards')).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await shows('Leaderboards', ['TWO']);
    }
    assert.deepEqual(await names(), ['TWO']);
  });

  it('finds, renames and removes games that are on no leaderboard', async () => {
    const at = Date.now() - 3 * DAY_MS;
    await open([
      result(0, { name: 'Élan', counts: false, level: 7, at }),
      ...madeUpGames(60, 10),
      result(99, { name: 'cut', unfinished: true }),
    ]);
    const list = region('All games');
    for (const where of [list, region('Leaderboards')])
      await sees(
        'unfinished',
        where.getByRole('listitem').filter({ hasText: 'cut' }).filter({ hasText: '99' }),
      );
    await sees('Games 1 to 50');
    await button('Older').click();
    await sees('Games 51 to 62');
    for (const [label, value] of [
      ['Name', ' éLA'],
      ['Level', '7'],
      ['Day', dayOf(at)],
    ]) {
      await list.getByLabel(label, { exact: true }).fill(value);
      await button('Find').click();
      await shows('All games', ['Élan']);
      await list.getByLabel(label, { exact: true }).fill('');
      await button('Find').click();
      await sees('Games 1 to 50');
    }
    await list.getByLabel('Level').fill('7');
    await page.keyboard.press('Enter');
    await button('Rename Élan').press('Enter');
    await page.getByLabel('New name').fill('\u200b');
    await page.keyboard.press('Enter');
    await sees('Not renamed: a name needs a character that can be seen.');
    await page.keyboard.type('<b>new');
    await page.keyboard.press('Enter');
    await hasFocus(button('Rename <b>new'));
    assert.equal((await names())[0], '<b>new');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await sees('No game found');
    await hasFocus(button('Undo'));
    assert.equal((await names()).length, 61);
  });

  it('shows earlier rules and what differs, and joins and parts them', async () => {
    await open([
      result(9, { name: 'QUICK', rules: quickRules(), at: Date.now() - DAY_MS }),
      result(7, { name: 'WIRED', rules: { ...shippedRules(), key: 'other wires' } }),
      result(5, { name: 'LOW', better: 'lower', rules: { key: 'lower', facts: [], measures: [] } }),
      result(2, { name: 'NOW' }),
    ]);
    await shows('Leaderboards', ['NOW']);
    await page.getByText('3 games under other rules').click();
    await sees('Played with round timer: T1 5.');
    await sees('Rules 4 have round timer: T1 8.');
    await sees('The settings of rules 4, but wired differently.');
    await button('Show rules 1').click();
    await shows('Leaderboards', ['QUICK']);
    await button('Clear level 1').click();
    await shows('All games', ['NOW', 'LOW', 'WIRED']);
    await button('Undo').click();
    await button('Show rules 4').click();
    await shows('Leaderboards', ['NOW']);

    await button('Join rules 1').click();
    await shows('Leaderboards', ['QUICK', 'NOW']);
    await button('Join rules 3').click();
    await sees('Nothing was changed: their scores cannot be compared');
    await button('Part rules 1').click();
    await shows('Leaderboards', ['NOW']);
  });

  it('offers a game that is no longer deployed', async () => {
    await open([result(4, { game: 'gone', name: 'KEPT', rules: shippedRules(), unit: 'laps' })]);
    await page.getByLabel('Game', { exact: true }).selectOption('gone (not deployed)');
    await shows('Leaderboards', ['KEPT']);
    await sees('laps', region('Leaderboards'));
  });

  it('lets a watcher read the leaderboards of all rules, and nothing more', async () => {
    await open([result(9, { name: 'QUICK', rules: quickRules() }), result(2, { name: 'NOW' })], ['--lan']);
    await page.getByText('under other rules').click();
    await button('Show rules 1').click();
    await shows('Leaderboards', ['QUICK']);
    const controls = await page.locator('arcade-records button').allInnerTexts();
    assert.deepEqual(controls, ['Today', 'All time', 'Show', 'Show']);
    for (const request of [
      'GET rounds.csv',
      'GET gmb/games',
      'GET gmb/bin',
      'DELETE gmb/bin/1',
      'POST removals/1/undo',
      'PUT gmb/rules/1/joined/2',
      'DELETE gmb/rules/1/joined',
    ]) {
      const [method, path] = request.split(' ');
      assert.equal((await fetch(`${started.url}/arcade/scores/${path}`, { method })).status, 401, request);
    }
  });
});
