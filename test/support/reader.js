/* global RED */
// Uses the editor as a reader of the manual does: with the mouse and the keyboard. The page is only asked where things are.

import { closeForm } from './browser.js';

/** The palette's list moves until the search has taken effect. */
const isFilteredBy = (text) =>
  [...document.querySelectorAll('#red-ui-palette .red-ui-palette-node')].every(
    ({ offsetParent, dataset }) =>
      Boolean(offsetParent) === `${dataset.paletteLabel} ${dataset.paletteType}`.includes(text),
  );

export class Reader {
  constructor(page) {
    this.page = page;
  }

  async choose(item) {
    await this.page.locator('#red-ui-header-button-sidemenu').click();
    await this.page.locator('.red-ui-menu-label:visible').getByText(item, { exact: true }).click();
  }

  /** The node with this label, in the group whose name starts so. */
  async find(group, label) {
    const id = await this.page.evaluate(
      ([start, text]) =>
        RED.nodes
          .filterNodes({ z: RED.workspaces.active() })
          .find(
            (node) =>
              RED.nodes.group(node.g)?.name.startsWith(start) && RED.utils.getNodeLabel(node) === text,
          )?.id,
      [group, label],
    );
    if (!id) throw new Error(`no node "${label}" in ${group}`);
    return this.#node(id);
  }

  /** Drags a node from the palette to this place on the tab. */
  async add(type, [x, y]) {
    const { page } = this;
    await page.locator('#red-ui-palette-search input').click({ clickCount: 3 });
    await page.keyboard.type(type);
    const entry = page.locator(`.red-ui-palette-node[data-palette-type="${type}"]`);
    await page.waitForFunction(isFilteredBy, type);
    await entry.hover();
    const tab = await page.locator('.red-ui-workspace-chart-background').boundingBox();
    await this.#dragTo(tab.x + x, tab.y + y);
    return this.selected(0);
  }

  async selected(place) {
    return this.#node(await this.page.evaluate((index) => RED.view.selection().nodes[index].id, place));
  }

  async open(node) {
    await node.locator('.red-ui-flow-node').dblclick();
    await this.page.locator('.red-ui-tray #node-input-name').waitFor();
  }

  /** `fields` has the values by their labels. */
  async fill(node, fields) {
    await this.open(node);
    for (const [label, value] of Object.entries(fields)) {
      // By the words beside it: Node-RED 5 names a field that is still wrong after its error.
      const words = this.page.locator('.red-ui-tray label', { hasText: new RegExp(`^\\s*${label}\\s*$`) });
      const input = this.page.locator(`#${await words.first().getAttribute('for')}`);
      if (await input.evaluate(({ tagName }) => tagName === 'SELECT'))
        await input.selectOption({ label: value });
      else await input.fill(value);
    }
    await closeForm(this.page);
  }

  async wire(from, to, port = 0) {
    await from.locator('.red-ui-flow-port-output .red-ui-flow-port').nth(port).hover();
    const { x, y } = await to.locator('.red-ui-flow-port-input .red-ui-flow-port').boundingBox();
    await this.#dragTo(x + 5, y + 5);
  }

  /** For two nodes side by side. */
  async deleteWireAfter(node) {
    const { x, y } = await node.locator('.red-ui-flow-port-output .red-ui-flow-port').boundingBox();
    await this.page.mouse.click(x + 18, y + 5);
    await this.page.keyboard.press('Delete');
  }

  /** Copies the nodes with the keyboard, and puts the copies down with the first at this place. */
  async copy(nodes, [x, y]) {
    const { page } = this;
    for (const [index, node] of nodes.entries())
      await node.locator('.red-ui-flow-node').click({ modifiers: index > 0 ? ['Control'] : [] });
    await page.keyboard.press('Control+c');
    const tab = await page.locator('.red-ui-workspace-chart-background').boundingBox();
    await page.mouse.move(tab.x + x, tab.y + y, { steps: 3 });
    await page.keyboard.press('Control+v');
    const copies = await Promise.all(nodes.map((_, index) => this.selected(index)));
    await page.mouse.move(tab.x + x + 2, tab.y + y + 2, { steps: 3 });
    await page.mouse.click(tab.x + x + 2, tab.y + y + 2);
    return copies;
  }

  /** A node with a red triangle would make the editor ask first, and this wait would then fail. */
  async deploy() {
    await this.page.locator('#red-ui-header-button-deploy').click();
    await this.page.getByText('Successfully deployed').waitFor();
  }

  #node(id) {
    return this.page.locator(`[id="${id}"]`);
  }

  async #dragTo(x, y) {
    await this.page.mouse.down();
    // In one leap, since a node that lingers over a wire on its way is spliced into it.
    await this.page.mouse.move(x - 2, y);
    await this.page.mouse.move(x, y, { steps: 2 });
    await this.page.mouse.up();
  }
}
