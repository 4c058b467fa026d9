// Installs from the registry several times, which takes minutes: run by `npm run test:slow`.

import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { example } from '../support/arcade.js';
import { eventually, run, tempDir } from '../support/launcher.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { PtyBoard } from '../support/live-board.js';
import { PagePlayer } from '../support/page-player.js';
import { watchBoard } from '../support/page-socket.js';
import { buildAsTheIde, playsGiveMeTheBinary } from '../support/sketches.js';
import { describeWith, findProgram } from '../support/tools.js';
import { unhurried } from '../support/unhurried.js';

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
  // The flows that came with this install, with their timers held.
  const data = tempDir();
  await succeed(program, [...args, 'restore', '--data', data], options);
  const flowsFile = join(data, 'flows.json');
  writeFileSync(flowsFile, JSON.stringify(unhurried(JSON.parse(readFileSync(flowsFile, 'utf8')))));

  const board = await new PtyBoard().plugIn();
  const started = run(
    program,
    [...args, '--port', '0', '--data', data, '--board', `gmb=${board.path}`],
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

describeWith(
  ['socat', 'arduino-builder', ...AVR_TOOLS],
  'with no C++ compiler, outside the checkout',
  function () {
    this.timeout(600_000);

    async function assertInstallPlays(spec) {
      const options = { cwd: tempDir(), env: withoutCompiler() };
      writeFileSync(join(options.cwd, 'package.json'), '{}');
      await succeed('npm', ['install', spec], options);
      assert.ok(
        !existsSync(join(options.cwd, 'node_modules/@serialport/bindings')),
        'serialport 8 came along',
      );
      const command = join(options.cwd, 'node_modules/.bin/arcade');
      await assertPlays(command, [], options);
      await succeed(command, ['sketch', 'gmb', '--data', tempDir()], options);
      playsGiveMeTheBinary(buildAsTheIde(join(options.cwd, 'gmb/gmb.ino'), 'uno'));
    }

    let tarball;
    before(async () => {
      const folder = tempDir();
      const listing = await succeed('npm', ['pack', '--silent', '--pack-destination', folder], {
        cwd: PACKAGE_ROOT,
      });
      tarball = join(folder, listing.split('\n').at(-1));
    });

    it('the packed package plays, and writes a sketch that builds', () => assertInstallPlays(tarball));

    describe("in someone's own Node-RED", () => {
      let folder;
      let started;
      afterEach(() => started.stop('SIGTERM'));

      async function startNodeRed(flows) {
        writeFileSync(join(folder, 'flows.json'), JSON.stringify(flows));
        // Node-RED's own command; the launcher takes no part.
        const args = ['-u', folder, '-p', '0', '-D', 'uiHost=127.0.0.1', '--no-telemetry', 'flows.json'];
        started = run(join(folder, 'node_modules/.bin/node-red'), args, { cwd: folder });
        await started.says(/Started flows/, 60_000);
        return (await started.says(/now running at (http:\S+)\//))[1];
      }

      it('gives the nodes, the examples and the emulator', async () => {
        folder = tempDir();
        writeFileSync(join(folder, 'package.json'), '{}');
        await succeed('npm', ['install', tarball], { cwd: folder, env: withoutCompiler() });
        const url = await startNodeRed(unhurried(example('The three games')));
        const player = await PagePlayer.at(url, 'gmb');
        assert.equal(await player.playBinary(1), 1);
        assert.match(
          await (await fetch(`${url}/library/examples/flows/node-red-arduino-arcade`)).text(),
          /Echo/,
        );
        const nodeSets = await (
          await fetch(`${url}/nodes`, { headers: { Accept: 'application/json' } })
        ).json();
        assert.ok(nodeSets.some(({ types }) => types.includes('arduino in')));
      });

      it('leaves a board with other firmware to the stock code', async () => {
        // The real firmata package is these two joined, but with a serialport that needs a compiler.
        const firmata = join(folder, 'node_modules/node-red-node-arduino/node_modules/firmata');
        mkdirSync(firmata, { recursive: true });
        writeFileSync(join(firmata, 'package.json'), '{"name":"firmata"}');
        writeFileSync(
          join(firmata, 'index.js'),
          `const { SerialPort } = require('serialport');
        module.exports = require('firmata-io')(class extends SerialPort { constructor(path, options) { super({ path, ...options }); } });`,
        );
        const theirs = await new PtyBoard().plugIn();
        const emit = theirs.emit.bind(theirs);
        // With another name in its greeting, the arcade would refuse this board.
        theirs.emit = (event, bytes) =>
          emit(
            event,
            bytes.map((byte) => (byte === 'r'.charCodeAt(0) ? 'R'.charCodeAt(0) : byte)),
          );
        const node = { z: 'theirs', x: 0, y: 0, arduino: 'their-board' };
        const url = await startNodeRed([
          ...unhurried(example('The three games')),
          { id: 'theirs', type: 'tab' },
          { id: 'their-board', type: 'arduino-board', device: theirs.path },
          { ...node, id: 'in', type: 'arduino in', pin: '2', state: 'INPUT', wires: [['out']] },
          { ...node, id: 'out', type: 'arduino out', pin: '13', state: 'OUTPUT', wires: [] },
        ]);
        theirs.emulator.send({ type: 'reset' });
        theirs.setButton(2, true);
        await eventually(() => theirs.view.brightness[13] === 1, 'their LED');
        assert.equal(await (await PagePlayer.at(url, 'gmb')).playBinary(1), 1);
        await theirs.unplug();
      });

      it('says why when its stock package is another version', async () => {
        const manifest = join(folder, 'node_modules/node-red-node-arduino/package.json');
        writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('0.3.1', '0.3.0'));
        const unplugged = { id: 'gmb-board', type: 'arduino-board', device: join(folder, 'no-port') };
        await startNodeRed([
          { id: 'tab', type: 'tab' },
          unplugged,
          { id: 'ours', type: 'pulse', z: 'tab', x: 0, y: 0, arduino: 'gmb-board', wires: [] },
        ]);
        await started.says(
          /\[pulse:ours\] the arcade needs node-red-node-arduino 0.3.1, and this Node-RED has 0.3.0/,
        );
      });
    });

    it('so does the last commit, installed from a git URL', () =>
      assertInstallPlays(`git+file://${PACKAGE_ROOT}`));

    it('a fresh clone plays on "npm start" alone', async () => {
      const options = { cwd: tempDir(), env: withoutCompiler() };
      await succeed('git', ['clone', '--quiet', PACKAGE_ROOT, '.'], options);
      await assertPlays('npm', ['start', '--'], options);
    });

    it("a fresh clone plays with Debian's npm, 9.2", async () => {
      const [options, tools] = [{ cwd: tempDir(), env: withoutCompiler() }, tempDir()];
      await succeed('npm', ['install', '--prefix', tools, 'npm@9.2.0'], options);
      await succeed('git', ['clone', '--quiet', PACKAGE_ROOT, '.'], options);
      await assertPlays(join(tools, 'node_modules/.bin/npm'), ['start', '--'], options);
    });
  },
);
