import assert from 'node:assert/strict';
import { example } from '../support/arcade.js';
import { launchBrowser } from '../support/browser.js';
import { launch } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

describeWith(['chromium'], "a servo on the board's page", () => {
  let browser;
  let started;
  before(async () => {
    const flows = example('Board nodes/servo');
    [browser, started] = await Promise.all([launchBrowser(), launch([], { flows })]);
  });
  after(() => Promise.all([browser.close(), started.stop()]));

  it('turns with the knob', async () => {
    const page = await browser.newPage();
    await page.goto(`${started.url}/dashboard/try-servo`);
    await page.getByRole('img', { name: 'Arm 0°' }).waitFor();
    await page.getByRole('slider', { name: 'Knob' }).press('End');
    await page.getByRole('img', { name: 'Arm 180°' }).waitFor();
    assert.match(
      await page.locator('arcade-servo path[transform]').getAttribute('transform'),
      /rotate\(180\)/,
    );
  });
});
