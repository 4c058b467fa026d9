import { join } from 'node:path';
import { dayOf } from '../../dist/scores/results.js';
import { Scorekeeper } from '../../dist/scores/scorekeeper.js';
import { launchBrowser } from '../support/browser.js';
import { arcade, tempDir } from '../support/launcher.js';
import { dataWith, madeUpGames, result, shippedRules } from '../support/scores.js';
import { missingPackages } from '../support/tools.js';
import { endlessRound } from './flows.js';
import { deployLive, liveUrl, withCrowd } from './live-arcade.js';
import { bareEcho } from './peers.js';
import { PRESSES, ProbedBoard } from './probed-board.js';
import { besideEcho, heading, p99, report } from './report.js';
import { kill, STARTS, toWelcome } from './starts.js';
import { medianMs, mediansInTurn } from './timing.js';

async function queries(data, size) {
  const { store } = new Scorekeeper(join(data, 'scores.sqlite'));
  const rules = [shippedRules().key];
  const ask = (name, ...args) => medianMs(21, () => store.ask(name, ...args));
  report(
    `${size} games: all leaderboards`,
    await ask('leaderboards', 'gmb', dayOf(Date.now()), rules),
    'ms',
    {
      goal: 10,
    },
  );
  report(`${size} games: the charts`, await ask('stats', 'gmb', dayOf(Date.now()), rules), 'ms', {
    goal: 100,
  });
  report(`${size} games: saving one`, await ask('save', result(5)), 'ms');
  report(`${size} games: finding a name`, await ask('findGames', 'gmb', { name: 'abc' }), 'ms');
  const clearAndUndo = async () =>
    store.ask('undoRemoval', await store.ask('clearLevel', 'gmb', rules, 1, 0));
  report(`${size} games: clearing a level and undoing that`, await medianMs(21, clearAndUndo), 'ms');
  await store.close();
  for (const format of ['--csv', '--json']) {
    report(
      `${size} games: arcade scores ${format}`,
      await medianMs(3, () => arcade(['scores', format, '--data', data], { stdio: 'ignore' }).exited),
      'ms',
    );
  }
}

/** From the press until the room's screen has changed, on the clock of this machine. */
async function pressToPage(live) {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(`${await liveUrl()}/dashboard/screen`);
  await page.locator('.bits').evaluate((bits) => {
    window.changes = [];
    new MutationObserver(() => window.changes.push(performance.timeOrigin + performance.now())).observe(
      bits,
      { attributes: true, subtree: true },
    );
  });
  const presses = [];
  while (presses.length < 200) {
    presses.push(performance.timeOrigin + performance.now());
    live.tap(3);
    await page.waitForTimeout(70);
  }
  const changes = await page.evaluate(() => window.changes);
  await browser.close();
  return presses.map((atMs) => changes.find((changedMs) => changedMs > atMs) - atMs);
}

export default async function scores() {
  heading('The scores');
  await queries(dataWith(madeUpGames(100, 60_000)), '100');
  const large = dataWith(madeUpGames(100_000, 60_000));
  await queries(large, '100,000');
  await queries(dataWith(madeUpGames(1_000_000, 60_000)), '1,000,000');
  const [full, empty] = await mediansInTurn(STARTS, [toWelcome(large), toWelcome(tempDir())], kill);
  report('100,000 games: start to welcome', full, 'ms', { peer: ['with none', empty] });

  const echoes = await bareEcho(PRESSES);
  const live = await new ProbedBoard().powerOn();
  const keeper = new Scorekeeper(join(large, 'scores.sqlite'));
  await deployLive(endlessRound(), { gmb: live.emulator }, keeper);
  await live.shows(/^Welcome/);
  live.tap(2);
  await live.roundNumber();
  for (const [what, title] of [
    ['pages', 'with 50 pages open'],
    ['export', 'during exports'],
  ]) {
    report(
      `press to LED ${title}, p99`,
      p99(await withCrowd(what, () => live.pressTimes(PRESSES))),
      'ms',
      besideEcho(echoes),
    );
  }
  if (missingPackages(['chromium']).length === 0)
    report('press to a change on the page, p99', p99(await pressToPage(live)), 'ms', { goal: 50 });
  await deployLive([]);
  await Promise.all([keeper.close(), live.powerOff()]);
}
