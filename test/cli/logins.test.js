import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import FakeTimers from '@sinonjs/fake-timers';
import { Logins } from '../../dist/server/login/logins.js';
import { setPassword } from '../../dist/server/login/passwords.js';
import { tempDir } from '../support/launcher.js';

const PASSWORD = 'open sesame';
const DAY_MS = 24 * 3600 * 1000;

describe('logins', () => {
  let clock;
  let data;
  let logins;
  beforeEach(async () => {
    data = tempDir();
    await setPassword(data, PASSWORD);
    clock = FakeTimers.install({ now: Date.UTC(2030, 0), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    logins = new Logins(data);
  });
  afterEach(() => clock.uninstall());

  const from = (remoteAddress = 'one') => ({ socket: { remoteAddress }, headers: {} });
  const guessAll = (guesses, addressOf = () => 'one') =>
    Promise.all(guesses.map((guess, index) => logins.check(from(addressOf(index)), guess)));
  const times = (count, value) => Array(count).fill(value);
  async function loggedIn() {
    const request = from();
    await logins.check(request, PASSWORD);
    return { headers: { cookie: logins.logIn(request).split(';')[0] } };
  }
  const nowAndAfterRestart = (browser) => [logins, new Logins(data)].map((each) => each.isLoggedIn(browser));

  it('pass any number of right passwords at once, also among wrong ones', async () => {
    assert.deepEqual(await guessAll([...times(4, 'no'), ...times(500, PASSWORD)]), [
      ...times(4, 'wrong'),
      ...times(500, 'right'),
    ]);
  });

  it('judge five wrong guesses a minute from an address, whatever comes between them', async () => {
    assert.deepEqual(await guessAll([...times(4, 'no'), PASSWORD, ...times(100, 'no'), PASSWORD]), [
      ...times(4, 'wrong'),
      'right',
      'wrong',
      ...times(100, 'too many'),
    ]);
    clock.tick(59_000);
    assert.deepEqual(await guessAll([PASSWORD]), ['too many']);
    clock.tick(1001);
    assert.deepEqual(await guessAll([PASSWORD, 'no']), ['right', 'wrong']);
  });

  it('judge sixty a minute from all addresses together', async () => {
    assert.deepEqual(await guessAll([...times(99, 'no'), PASSWORD], String), [
      ...times(60, 'wrong'),
      ...times(40, 'too many'),
    ]);
  });

  it('refuse the old password as soon as there is a new one', async () => {
    const script = from();
    await logins.check(script, PASSWORD);
    assert.equal(logins.isLoggedIn(script), true);
    await setPassword(data, 'another one');
    assert.equal(logins.isLoggedIn(script), false);
    assert.deepEqual(await guessAll([PASSWORD, 'another one']), ['wrong', 'right']);
  });

  it('expire on the server after 30 days', async () => {
    const browser = await loggedIn();
    clock.tick(30 * DAY_MS - 1);
    assert.deepEqual(nowAndAfterRestart(browser), [true, true]);
    clock.tick(1);
    assert.deepEqual(nowAndAfterRestart(browser), [false, false]);
  });

  it('end one at a time, and for good', async () => {
    const [leaving, staying] = [await loggedIn(), await loggedIn()];
    logins.logOut(leaving);
    assert.deepEqual(nowAndAfterRestart(leaving), [false, false]);
    assert.deepEqual(nowAndAfterRestart(staying), [true, true]);
  });

  it('store no cookie, and are all ended by a damaged file', async () => {
    const [browser, file] = [await loggedIn(), join(data, 'logins.json')];
    assert.ok(!readFileSync(file, 'utf8').includes(browser.headers.cookie.split('=')[1]));
    writeFileSync(file, '{"version": 1, "ends');
    logins = new Logins(data);
    assert.equal(logins.isLoggedIn(browser), false);
    assert.deepEqual(nowAndAfterRestart(await loggedIn()), [true, true]);
  });

  it('store a logout as soon as the disk allows it', async () => {
    const [leaving, staying, file] = [await loggedIn(), await loggedIn(), join(data, 'logins.json')];
    renameSync(file, `${file}.aside`);
    mkdirSync(file);
    assert.throws(() => logins.logOut(leaving), /logins\.json/);
    clock.tick(5000);
    rmdirSync(file);
    renameSync(`${file}.aside`, file);
    clock.tick(1000);
    assert.deepEqual(nowAndAfterRestart(leaving), [false, false]);
    assert.deepEqual(nowAndAfterRestart(staying), [true, true]);
  });

  it('are not taken from a read-only disk, which may have missed a logout', async function () {
    const browser = JSON.stringify(await loggedIn());
    const module = new URL('../../dist/server/login/logins.js', import.meta.url);
    const ask = `import('${module}').then(({ Logins }) => console.log(new Logins(process.argv[1]).isLoggedIn(${browser})))`;
    // A mount that only this process sees, which takes Linux's user namespaces.
    const on = (mode) =>
      spawnSync(
        'unshare',
        [
          '-rm',
          'sh',
          '-c',
          `mount --bind -o ${mode} "$0" "$0" && exec "$1" -e "$2" "$0"`,
          data,
          process.execPath,
          ask,
        ],
        { encoding: 'utf8' },
      ).stdout;
    if (spawnSync('unshare', ['-rm', 'mount', '--bind', data, data]).status !== 0) this.skip();
    assert.deepEqual([on('rw'), on('ro')], ['true\n', 'false\n']);
  });

  it('work when their file cannot be written, and report a logout that was not stored', async () => {
    mkdirSync(join(data, 'logins.json'));
    const browser = await loggedIn();
    assert.equal(logins.isLoggedIn(browser), true);
    assert.throws(() => logins.logOut(browser), /logins\.json/);
    assert.equal(logins.isLoggedIn(browser), false);
  });
});
