/* global RED */
import { allShippedFlows } from '../support/arcade.js';
import { closeForm, deploy, editNode, launchBrowser, lcdShows, openEditor } from '../support/browser.js';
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

async function editor(browser, what, flows) {
  const started = await launch([], { data: dataWithFlows(flows) });
  const open = () => openEditor(browser, started.url);
  report(`the editor opens ${what}`, await medianMs(3, open, (page) => page.context().close()), 'ms');

  const page = await open();
  await page.evaluate(() => {
    window.stalls = [0];
    new PerformanceObserver((tasks) =>
      window.stalls.push(...tasks.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    RED.workspaces.show('gmb-tab');
  });
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.stalls = [0]));
  await editNode(page, 'gmb-leds-ls');
  await page.locator('#node-input-pin').fill('6');
  await closeForm(page);
  await page.waitForTimeout(1000);
  report(
    'its longest stall while a pin is changed; 0 is under 50 ms',
    await page.evaluate(() => Math.max(...window.stalls)),
    'ms',
  );
  await Promise.all([page.context().close(), started.stop()]);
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

  await editor(browser, 'the shipped flows', allShippedFlows());
  await editor(browser, 'flows with 16 boards', largestFlows());
  await browser.close();
}
