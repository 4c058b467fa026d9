// The editor beside that of a plain Node-RED with Dashboard 2, on a flow of the same size.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { allShippedFlows } from '../support/arcade.js';
import { closeForm, editNode, launchBrowser } from '../support/browser.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { launch, run, tempDir } from '../support/launcher.js';
import { dataWithFlows } from './flows.js';
import { heading, median, report } from './report.js';
import { repeat } from './timing.js';

const PEER = 'Node-RED with Dashboard 2';
const OPENINGS = 9;
const KEY_GAP_MS = 150;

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

export async function launchPlain(flows) {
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
export async function open(browser, url, prepare = () => undefined) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  await prepare(page);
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

/** The longest that the page takes no input, from the open form to the last key. Chromium tells of 50 ms and more. */
export async function longestStall(page, [id, field, text]) {
  await editNode(page, id);
  await delay(1000);
  await page.evaluate(() => {
    window.stalls = [];
    window.observer = new PerformanceObserver((list) => window.stalls.push(...list.getEntries()));
    window.observer.observe({ type: 'longtask' });
  });
  await page.locator(`#node-input-${field}`).selectText();
  await page.keyboard.type(text, { delay: KEY_GAP_MS });
  await delay(600);
  const stalls = await page.evaluate(
    () => (window.observer.disconnect(), window.stalls.map((s) => s.duration)),
  );
  await closeForm(page, 'cancel');
  return Math.max(0, ...stalls);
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

    const { page } = await open(browser, servers[0].url);
    const idOf = (type) => flows.find((node) => node.type === type).id;
    for (const [type, field, text] of [
      ['lcd', 'text', 'Score: {{flow.score}}'],
      ['enter phase', 'phase', 'another phase'],
      ['arduino out', 'pin', '1234567'],
    ]) {
      const stalls = await repeat(3, () => longestStall(page, [idOf(type), field, text]));
      report(`longest stall while typing in ${type}; 0 is under 50 ms`, median(stalls), 'ms', { goal: 100 });
    }
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
  }
}
