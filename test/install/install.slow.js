// Installs from the registry twice, which takes minutes: run by `npm run test:install`.

import assert from 'node:assert/strict';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { run, tempDir } from '../support/launcher.js';
import { PtyBoard } from '../support/live-board.js';
import { watchBoard } from '../support/page-socket.js';
import { describeWith, findProgram } from '../support/tools.js';

/** An environment whose PATH has no compiler, make or Python. */
function withoutCompiler() {
  const bin = tempDir();
  for (const name of ['node', 'npm', 'git', 'sh', 'env', 'sed', 'basename', 'uname'])
    symlinkSync(findProgram(name), join(bin, name));
  const outsideNpm = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  );
  return { ...Object.fromEntries(outsideNpm), PATH: bin };
}

async function succeed(program, args, options) {
  const { code, stdout, stderr } = await run(program, args, options).exited;
  assert.equal(code, 0, stdout + stderr);
  return stdout.trim();
}

async function assertPlays(program, args, options) {
  const board = await new PtyBoard().plugIn();
  const started = run(
    program,
    [...args, '--port', '0', '--data', tempDir(), '--board', `gmb=${board.path}`],
    options,
  );
  const [, url] = await started.says(/Edit: +(http:\S+)\//, 240_000);
  await board.shows(/^Welcome/);
  board.tap(2);
  board.answer(await board.roundNumber());
  await board.shows(/^GOOD! Score: 1$/);
  assert.equal((await fetch(`${url}/arcade/arcade.js`)).status, 200);
  await (await watchBoard(url)).until(({ state }) => state === 'ready');
  assert.doesNotMatch(started.stderr, /\[(board|arduino)|Error/);
  await Promise.all([started.stop('SIGTERM'), board.unplug()]);
}

describeWith(['socat'], 'with no C++ compiler, outside the checkout', function () {
  this.timeout(600_000);

  async function assertInstallPlays(spec) {
    const options = { cwd: tempDir(), env: withoutCompiler() };
    writeFileSync(join(options.cwd, 'package.json'), '{}');
    await succeed('npm', ['install', spec], options);
    assert.ok(!existsSync(join(options.cwd, 'node_modules/@serialport/bindings')), 'serialport 8 came along');
    await assertPlays(join(options.cwd, 'node_modules/.bin/arcade'), [], options);
  }

  it('the packed package plays', async () => {
    const folder = tempDir();
    const listing = await succeed('npm', ['pack', '--silent', '--pack-destination', folder], {
      cwd: PACKAGE_ROOT,
    });
    await assertInstallPlays(join(folder, listing.split('\n').at(-1)));
  });

  it('the last commit plays, installed from a git URL', () =>
    assertInstallPlays(`git+file://${PACKAGE_ROOT}`));

  it('a fresh clone plays on "npm start" alone', async () => {
    const options = { cwd: tempDir(), env: withoutCompiler() };
    await succeed('git', ['clone', '--quiet', PACKAGE_ROOT, '.'], options);
    await assertPlays('npm', ['start', '--'], options);
  });
});
