import assert from 'node:assert/strict';
import { example } from '../support/arcade.js';
import { closeForm, editNode, launchBrowser, lcdShows, openEditor } from '../support/browser.js';
import { launch } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

describeWith(['chromium'], 'the example with a temperature sensor', () => {
  let browser;
  let started;
  before(async () => {
    [browser, started] = await Promise.all([
      launchBrowser(),
      launch([], { flows: example('Board nodes/i2c') }),
    ]);
  });
  after(() => Promise.all([browser.close(), started.stop()]));

  it('shows on the LCD what the slider is set to, also in a page that opens later', async () => {
    const [page, phone] = [
      await browser.newPage(),
      await browser.newPage({ viewport: { width: 360, height: 700 } }),
    ];
    const slider = (where) => where.getByRole('slider', { name: 'Temperature of the LM75 at 0x48' });
    await page.goto(`${started.url}/dashboard/try-i2c`);
    await lcdShows(page, /21\.5 °C/);
    await slider(page).fill('-10');
    await slider(page).press('ArrowLeft');
    await lcdShows(page, /-10\.5 °C/);
    await phone.goto(page.url());
    assert.equal(await slider(phone).inputValue(), '-10.5');
  });

  it('has a form that explains a wrong address', async () => {
    const editor = await openEditor(browser, started.url);
    await editNode(editor, 'try-i2c-main-read');
    await editor.getByLabel('Address').fill('90h');
    const advice = editor.locator('.arcade-error').getByText('so try 0x48');
    await advice.waitFor();
    await editor.getByLabel('Address').fill('72');
    await advice.waitFor({ state: 'hidden' });
    await closeForm(editor);
  });
});
