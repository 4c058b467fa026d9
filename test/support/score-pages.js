import { BROWSER_TEST_MS, launchBrowser } from './browser.js';
import { launch } from './launcher.js';
import { awayFromMidnight } from './noon.js';
import { describeWith } from './tools.js';

/**
 * A suite in which each test opens a page of an arcade of its own. `body` gets `open(path, options, args)`,
 * which resolves to `{ page, started }`, and `restart(options)`.
 */
export function describeScorePages(title, viewport, body) {
  describeWith(['chromium'], title, function () {
    this.timeout(BROWSER_TEST_MS);
    let browser, page, started;
    awayFromMidnight();
    before(async () => (browser = await launchBrowser()));
    after(() => browser.close());
    // The page goes first, or it would try to reconnect while the arcade stops.
    afterEach(async () => {
      await page?.context().close();
      await started?.stop();
    });

    body({
      async open(path, options, args = []) {
        started = await launch(args, options);
        page = await browser.newPage({ viewport });
        await page.goto(`${started.url}/dashboard/${path}`);
        return { page, started };
      },
      restart: async (options) =>
        (started = await launch([], { port: started.port, data: started.data, ...options })),
    });
  });
}
