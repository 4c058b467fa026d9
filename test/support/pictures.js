// npm run pictures: takes the manual's screenshots again, from the real product.

/* global RED */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { allShippedFlows } from './arcade.js';
import { deploy, editNode, launchBrowser, lcdShows, openEditor } from './browser.js';
import { drawFirstGame } from './first-game.js';
import { alwaysAsking } from './gmb.js';
import { launch } from './launcher.js';
import { Reader } from './reader.js';
import { RECIPES, withRecipe } from './recipes.js';

const pathOf = (name) => join(PACKAGE_ROOT, 'doc', `${name}.png`);
const [started, browser] = await Promise.all([launch(), launchBrowser()]);
mkdirSync(join(PACKAGE_ROOT, 'doc', 'recipes'), { recursive: true });
mkdirSync(join(PACKAGE_ROOT, 'doc', 'media'), { recursive: true });

/** The box around the groups that hold these nodes, which are selected. */
function selectAndFrame(ids) {
  const nodes = ids.map((id) => RED.nodes.node(id)).filter((node) => node.g);
  RED.view.select({ nodes });
  const isShown = (id) => nodes.some(({ g }) => g === id);
  // A style, since the editor draws anew what is removed.
  const hidden = [];
  RED.nodes.eachNode(({ id, g }) => void (isShown(g) || hidden.push(id)));
  RED.nodes.eachGroup(({ id }) => void (isShown(id) || hidden.push(id, `group_select_${id}`)));
  document.head.appendChild(document.createElement('style')).textContent =
    `${hidden.map((id) => `[id="${id}"]`).join()} { display: none }`;
  for (const link of document.querySelectorAll('.red-ui-flow-link'))
    if (!isShown(link.__data__.source.g)) link.style.display = 'none';
  const boxes = [
    ...nodes.map(({ g }) => `#${g} .red-ui-flow-group-outline`),
    ...nodes.map(({ id }) => `#${id}`),
  ].map((selector) => document.querySelector(selector).getBoundingClientRect());
  const [x, y] = ['left', 'top'].map((side) => Math.min(...boxes.map((box) => box[side])) - 4);
  return {
    x,
    y,
    width: Math.max(...boxes.map(({ right }) => right)) + 4 - x,
    height: Math.max(...boxes.map(({ bottom }) => bottom)) + 4 - y,
  };
}

for (const [name, { form, changes, added = [] }] of Object.entries(RECIPES)) {
  await deploy(
    started.url,
    withRecipe(name).map((node) => ({ ...node, ...(node.autoConnect && { autoConnect: false }) })),
  );
  const page = await openEditor(
    browser,
    started.url,
    form ? { width: 1400, height: 780 } : { width: 2600, height: 2200 },
  );
  if (form) await editNode(page, form);
  // A recipe that spans the tab is shown where most of it happens.
  const ids =
    added.length > 0
      ? added.map(({ id }) => id).filter((id) => !['fill', 'no-wins'].includes(id))
      : Object.keys(changes);
  const clip = form ? undefined : await page.evaluate(selectAndFrame, ids);
  await page.waitForTimeout(700);
  await (form ? page.locator('.red-ui-tray') : page).screenshot({
    path: pathOf(`recipes/${name}`),
    ...(clip && { clip }),
  });
  await page.close();
}

await deploy(started.url, allShippedFlows());
const reader = new Reader(await openEditor(browser, started.url, { width: 1500, height: 900 }));
await drawFirstGame(reader);
await reader.deploy();
await reader.choose('Play and debug');
const board = reader.page.frameLocator('arcade-play iframe');
for (const text of [/Reaction/, /NOW!/]) {
  await lcdShows(board, text);
  await board.getByRole('button', { name: /B1/ }).click();
}
await reader.page.getByText('Successfully deployed').waitFor({ state: 'hidden' });
await reader.page.screenshot({ path: pathOf('media/first-game') });
await reader.page.close();

await deploy(started.url, alwaysAsking(13));
const editor = await openEditor(browser, started.url, { width: 2600, height: 2200 });
await editor.screenshot({
  path: pathOf('media/flow'),
  clip: await editor.evaluate(selectAndFrame, ['gmb-round-on', 'gmb-good-on', 'gmb-lost-on']),
});

await editor.screenshot({
  path: pathOf('media/good'),
  clip: await editor.evaluate(selectAndFrame, ['gmb-good-on']),
});

await deploy(started.url, alwaysAsking(13));
const page = await browser.newPage({ viewport: { width: 1100, height: 700 } });
await page.goto(`${started.url}/dashboard/gmb`);
await lcdShows(page, /Welcome/);
await page.keyboard.press('1');
await lcdShows(page, /Number: 13/);
await page.keyboard.type('12', { delay: 1200 });
await page.screenshot({ path: pathOf('media/play') });
await Promise.all([browser.close(), started.stop()]);
