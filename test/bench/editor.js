// The editor beside that of a plain Node-RED with Dashboard 2, on a flow of the same size.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { allShippedFlows } from '../support/arcade.js';
import { launchBrowser } from '../support/browser.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { launch, run, tempDir } from '../support/launcher.js';
import { dataWithFlows } from './flows.js';
import { heading, median, report } from './report.js';
import { repeat } from './timing.js';

const PEER = 'Node-RED with Dashboard 2';
const OPENINGS = 15;
const KEY_GAP_MS = 150;
const FORMS = [
  ['lcd', 'text', '{{flow.score}}'],
  ['enter phase', 'phase', 'another'],
  ['arduino out', 'pin', '1234567'],
];

/** The same tabs, groups, wires and pages, with a change node for each that needs the arcade or a board. */
function withStockNodes(flows) {
  const flow = flowOf(flows);
  return flows.flatMap((node) => {
    if ((flow.definitionOf(node)?.kind ?? 'stock') === 'stock' && !node.type.startsWith('arduino'))
      return node;
    const { id, z, g, x, y, wires } = node;
    if (!wires) return [];
    const rules = [{ t: 'set', p: 'payload', pt: 'msg', to: '1', tot: 'num' }];
    return { id, type: 'change', z, g, name: flow.labelOf(node), rules, x, y, wires: [wires.flat()] };
  });
}

async function launchPlain(flows) {
  const data = dataWithFlows(withStockNodes(flows));
  const settings = {
    uiHost: '127.0.0.1',
    uiPort: 0,
    flowFile: join(data, 'flows.json'),
    nodesExcludes: ['35-arduino.js'],
    telemetry: { enabled: false },
    editorTheme: { tours: false, palette: { catalogues: [] } },
  };
  const file = join(tempDir(), 'settings.cjs');
  writeFileSync(file, `module.exports = ${JSON.stringify(settings)};`);
  const red = createRequire(import.meta.url).resolve('node-red/red.js');
  const started = run(process.execPath, [red, '--userDir', data, '--settings', file]);
  const [, port] = await started.says(/running at http:\/\/127\.0\.0\.1:(\d+)/, 60_000);
  await started.says(/Started flows/);
  return Object.assign(started, { url: `http://localhost:${port}` });
}

/** With an empty cache, until the nodes are drawn, the progress bar has gone and the page takes input. */
async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  await page.goto(url, { waitUntil: 'commit' });
  const ready = await page.waitForFunction(
    () =>
      document.querySelector('.red-ui-flow-node') &&
      !document.querySelector('#red-ui-loading-progress').checkVisibility() &&
      performance.now(),
    undefined,
    { polling: 20, timeout: 120_000 },
  );
  return { page, ms: await ready.jsonValue() };
}

/** The longest that the page takes no input during the action. Chromium tells only of 50 ms and more. */
async function longestStall(page, action) {
  await page.evaluate(() => {
    window.stalls = [];
    window.observer = new PerformanceObserver((list) => window.stalls.push(...list.getEntries()));
    window.observer.observe({ type: 'longtask' });
  });
  await action();
  await delay(700);
  return page.evaluate(() => {
    window.observer.disconnect();
    return Math.max(0, ...window.stalls.map(({ duration }) => duration));
  });
}

/** The stalls as a form opens, while a field is typed, and after Done. */
async function stallsInForm(page, id, field, text) {
  await page.evaluate((nodeId) => window.RED.view.reveal(nodeId, false), id);
  const shape = page.locator(`[id="${id}"] > rect.red-ui-flow-node`);
  await shape.scrollIntoViewIfNeeded();
  const { x, y, width } = await shape.boundingBox();
  const stalls = [
    await longestStall(page, () => page.mouse.dblclick(x + width / 2, y + 15)),
    await longestStall(page, async () => {
      await page.locator(`#node-input-${field}`).selectText();
      await page.keyboard.type(text, { delay: KEY_GAP_MS });
    }),
    await longestStall(page, () => page.keyboard.press('Control+Enter')),
  ];
  await page.locator('.red-ui-tray').waitFor({ state: 'detached' });
  await page.evaluate(() => window.RED.actions.invoke('core:undo'));
  return stalls;
}

async function reportStalls(browser, servers, flows) {
  const [{ page }, { page: plain }] = await repeat(2, (index) => open(browser, servers[index].url));
  const rounds = [];
  for (const [type, field, text] of FORMS) {
    const { id } = flows.find((node) => node.type === type);
    const inTurn = async () => [
      await stallsInForm(page, id, field, text),
      await stallsInForm(plain, id, 'name', text),
    ];
    rounds.push(await repeat(3, inTurn));
  }
  ['as a form opens', 'while typing', 'after Done'].forEach((when, step) => {
    const worst = (side) => Math.max(...rounds.map((form) => median(form.map((each) => each[side][step]))));
    report(`longest stall ${when}; 0 is under 50 ms`, worst(0), 'ms', { goal: 100, peer: [PEER, worst(1)] });
  });
}

export default async function editor() {
  const flows = allShippedFlows();
  const [browser, ...servers] = await Promise.all([launchBrowser(), launch(), launchPlain(flows)]);
  try {
    heading(`The editor, with ${flows.length} nodes`);
    const openAndClose = async (index) => {
      const { page, ms } = await open(browser, servers[index].url);
      await page.close();
      return ms;
    };
    // The first opening also warms the servers.
    const [, ...rounds] = await repeat(OPENINGS + 1, () => repeat(2, openAndClose));
    const [ours, plain] = [0, 1].map((index) => median(rounds.map((times) => times[index])));
    report('it opens', ours, 'ms', { peer: [PEER, plain] });
    report('as a multiple of the peer', median(rounds.map(([a, b]) => a / b)), '', { goal: 1.2 });
    await reportStalls(browser, servers, flows);
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
  }
}
