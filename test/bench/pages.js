import { allShippedFlows } from '../support/arcade.js';
import { deploy, launchBrowser, lcdShows, openEditor } from '../support/browser.js';
import { launch } from '../support/launcher.js';
import { dataWith, madeUpGames } from '../support/scores.js';
import { missingPackages } from '../support/tools.js';
import { dataWithFlows, endlessRound, largestFlows } from './flows.js';
import { heading, median, p99, report } from './report.js';
import { medianMs, repeat } from './timing.js';

const LOADS = 5;
/** What shows that each page is there. */
const PAGES = {
  gmb: 'arcade-lcd',
  mastermind: 'arcade-lcd',
  minesweeper: '.dot',
  screen: '.entries',
  records: '.bars',
  wiring: 'figure img',
};

/** From the address until the element is drawn, with an empty cache. */
async function loadMs(browser, url, selector) {
  const times = await repeat(LOADS, async () => {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: 'commit' });
    const isThere = (wanted) => {
      const holds = (root) =>
        root.querySelector(wanted) ??
        [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && holds(shadowRoot));
      return holds(document) && performance.now();
    };
    const ms = await (await page.waitForFunction(isThere, selector)).jsonValue();
    await page.context().close();
    return ms;
  });
  return median(times);
}

/** From a key on the page, through the board and the flow, to the LED on the page. */
async function keyToLed(browser, url) {
  await deploy(url, endlessRound(allShippedFlows()));
  const page = await browser.newPage();
  await page.goto(`${url}/dashboard/gmb`);
  await lcdShows(page, /Welcome/);
  await page.keyboard.press('1');
  await lcdShows(page, /Number/);
  await page.getByRole('img', { name: /^L2/ }).evaluate((led) => {
    let pressedMs;
    window.times = [];
    window.addEventListener('keydown', () => (pressedMs = performance.now()), true);
    new MutationObserver(() => window.times.push(performance.now() - pressedMs)).observe(led, {
      attributeFilter: ['aria-label'],
    });
  });
  await repeat(200, (index) => page.keyboard.press('2').then(() => page.waitForTimeout(70 + (index % 15))));
  return page.evaluate(() => window.times).finally(() => page.context().close());
}

async function largestInEditor(browser) {
  const started = await launch([], { data: dataWithFlows(largestFlows()) });
  const ms = await medianMs(
    3,
    () => openEditor(browser, started.url),
    (page) => page.context().close(),
  );
  report('the editor opens flows with 16 boards', ms, 'ms');
  await started.stop();
}

export default async function pages() {
  if (missingPackages(['chromium']).length > 0) return;
  heading('The pages, in Chromium');
  const [browser, started] = await Promise.all([
    launchBrowser(),
    launch([], { data: dataWith(madeUpGames(100_000, 60_000)) }),
  ]);
  // Dashboard 2 has to load before any of ours can.
  const limit = await loadMs(browser, `${started.url}/dashboard/gmb`, 'arcade-board');
  for (const [path, selector] of Object.entries(PAGES))
    report(
      `the page ${path} loads, with 100,000 games`,
      await loadMs(browser, `${started.url}/dashboard/${path}`, selector),
      'ms',
      { limit },
    );
  report('key on the page to LED on the page, p99', p99(await keyToLed(browser, started.url)), 'ms', {
    goal: 50,
  });
  await started.stop();

  await largestInEditor(browser);
  await browser.close();
}
