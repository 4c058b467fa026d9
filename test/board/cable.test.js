// The launcher, the real serialport package and a pseudo-terminal, in real time.
// The bounds on time are held in faults.test.js, on virtual time, and measured by the benchmark.

import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { openSerialPort, SerialDevice } from '../../dist/board/serial-device.js';
import { edited } from '../support/arcade.js';
import { Bootloader } from '../support/bootloader.js';
import { deploy } from '../support/browser.js';
import { alwaysAsking } from '../support/gmb.js';
import { eventually, launch, run } from '../support/launcher.js';
import { openPty, PtyBoard } from '../support/live-board.js';
import { watchBoard, watchStatuses } from '../support/page-socket.js';
import { ascii, pairs, sysex } from '../support/sketch.js';
import { ledNode } from '../support/small-flow.js';
import { describeWith } from '../support/tools.js';
import { runOut, unhurried } from '../support/unhurried.js';
import { CLONE, FakeUsb, GENUINE } from '../support/usb.js';

const MS_PER_TICK = 10;
const FLOWS = unhurried(edited({ 'gmb-go-wait': { seconds: 0.1 } }));

describeWith(['socat'], 'a board on a serial port', () => {
  let board;
  let started;
  let page;
  let cleanUps;
  beforeEach(() => {
    board = new PtyBoard();
    cleanUps = [];
  });
  afterEach(async () => {
    await Promise.all([started?.stop('SIGKILL'), board.unplug(), ...cleanUps.map((cleanUp) => cleanUp())]);
  });

  async function start(flows = alwaysAsking(13, {}, FLOWS), options = {}) {
    started = await launch(['--board', `gmb=${board.path}`, '--seed', '3'], { flows, ...options });
    page = await watchBoard(started.url);
  }

  async function playToScore(score) {
    await board.shows(/^Welcome/);
    board.tap(2);
    for (let won = 1; won <= score; won++) {
      board.answer(await board.roundNumber());
      await board.shows(new RegExp(`^GOOD! Score: ${won}$`));
      await runOut(started.url, 'gmb-good-wait');
    }
  }

  it('plays a game, and Ctrl-C leaves the LEDs off', async () => {
    await board.plugIn();
    await start(FLOWS);
    await playToScore(2);
    board.answer(~(await board.roundNumber()) & 15 || 1);
    await eventually(() => board.greens !== '0000', 'the wrong answer');
    await runOut(started.url, 'gmb-round-timer');
    await eventually(() => board.view.brightness[9] === 1, 'the loss');
    await runOut(started.url, 'gmb-lost-wait');
    await board.shows(/^Game Over\nFinal Score 2$/m);
    await runOut(started.url, 'gmb-over-wait');
    await board.shows(/^Welcome/);
    await eventually(() => board.view.brightness[9] > 0.5, 'LS');

    const { code, stderr } = await started.stop('SIGINT');
    assert.deepEqual([code, stderr], [0, '']);
    await board.shows(/^Waiting for host$/, 2000);
    assert.deepEqual(board.view.brightness, Array(20).fill(0));
  });

  it('loses an answer that is a second late, though the host was stopped across the deadline', async () => {
    await board.plugIn();
    await start(alwaysAsking(13, { 'gmb-round-timer': { firstSeconds: 1 } }, FLOWS));
    await playToScore(0);
    await board.roundNumber();
    started.child.kill('SIGSTOP');
    await delay(2000);
    board.answer(13);
    await delay(400);
    started.child.kill('SIGCONT');
    await eventually(() => board.view.brightness[9] === 1 || /^GOOD/.test(board.text), 'the verdict');
    assert.deepEqual([board.text, started.stderr], ['Number: 13', '']);
  });

  it('comes back from an unplug when idle, asleep and in mid-write, and from a reset', async () => {
    await board.plugIn();
    await start();
    const statuses = await watchStatuses(started.url);
    const stockFills = () => ['gmb-inputs-b1', 'gmb-leds-l1'].map((id) => statuses[id]?.fill).join();
    const replug = async () => {
      await board.unplug();
      await page.until(({ state, problem }) => state === 'down' && problem.includes(board.path));
      await eventually(() => stockFills() === 'red,red', 'red statuses');
      await board.plugIn();
      await eventually(() => stockFills() === 'green,green', 'green statuses');
    };

    await board.shows(/^Welcome/);
    await replug();
    await eventually(() => board.view.brightness[9] > 0.5, 'LS');
    await runOut(started.url, 'gmb-welcome-wait');
    await page.until(({ state }) => state === 'asleep');
    await replug();
    await playToScore(1);

    await board.roundNumber();
    board.tap(2);
    await replug();
    await board.roundNumber();
    assert.equal(board.greens, '0000');

    board.tap(3);
    await eventually(() => board.greens === '0100', 'L2');
    const connections = () => started.stdout.match(/\[board gmb\] connected/g).length;
    const beforeReset = connections();
    board.emulator.send({ type: 'reset' });
    await started.says(/the board has restarted/);
    await eventually(() => connections() > beforeReset && board.greens === '0000', 'the round to start over');
    await board.roundNumber();
    board.answer(13);
    await board.shows(/^GOOD! Score: 2$/);
  });

  it('notices an unplug that falls between two reads, with nothing being written', async () => {
    const { child } = run('socat', [`pty,raw,echo=0,link=${board.path}`, 'stdio']);
    await eventually(() => existsSync(board.path), 'the pseudo-terminal');
    let loss;
    await new SerialDevice({ path: board.path }).open({
      onData() {
        child.kill();
        while (existsSync(board.path));
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
      },
      onLost: (reason) => (loss = reason),
    });
    child.stdin.write('x');
    assert.equal(await eventually(() => loss, 'the loss'), `${board.path} was unplugged`);
  });

  for (const [title, identity, newSocket] of [
    ['its serial number', GENUINE, '1-4'],
    ['its socket', CLONE, '1-1'],
  ]) {
    it(`is found under another path by ${title}, and no other port is opened`, async () => {
      const usb = new FakeUsb();
      board = await new PtyBoard(usb.pathOf('ttyACM0')).plugIn();
      usb.add(board.path, '1-1', identity);
      await start(undefined, { env: usb.env });
      await board.shows(/^Welcome/);
      usb.remove(board.path);
      await board.unplug();

      const printer = new Bootloader();
      usb.add(board.path, '1-2', { ...identity, ...(identity.serial && { serial: '95530343834351A0B091' }) });
      cleanUps.push(await openPty(board.path, printer));
      await page.until(({ problem }) =>
        /the board (with serial number|in USB socket) \S+ is not there/.test(problem),
      );
      await delay(600);

      board = await new PtyBoard(usb.pathOf('ttyACM1')).plugIn();
      usb.add(board.path, newSocket, identity);
      await playToScore(1);
      assert.equal(printer.bytesHeard, 0);
    });
  }

  it('is waited for with one line in the log, and without a busy loop', async () => {
    await start();
    const cpuTicks = () =>
      readFileSync(`/proc/${started.child.pid}/stat`, 'ascii')
        .split(' ')
        .slice(13, 15)
        .reduce((a, b) => a + Number(b), 0);
    await started.says(/is not there/);
    await page.until(({ state }) => state === 'down');
    await delay(1500);
    assert.equal(started.stderr, `[board gmb] ${board.path} is not there; plug the board in\n`);
    assert.equal(page.state.isEmulated, false);
    await board.plugIn();
    await playToScore(1);

    await board.unplug();
    await page.until(({ state }) => state === 'down');
    const [sinceMs, before] = [performance.now(), cpuTicks()];
    await delay(1000);
    assert.ok(
      (cpuTicks() - before) * MS_PER_TICK < (performance.now() - sinceMs) / 2,
      'half a core is used with no board',
    );
  });

  it('that is busy is named so, and used when it is free', async () => {
    await board.plugIn();
    const holder = await openSerialPort(board.path, 57600);
    await start();
    await started.says(/ttyBOARD is busy; close the program that uses it/);
    holder.close();
    await playToScore(1);
  });

  it('that the user may not open names the dialout group', async () => {
    const script = `
      import { openSerialPort } from ${JSON.stringify(import.meta.resolve('../../dist/board/serial-device.js'))};
      await openSerialPort('/no/such/port', 57600).catch(() => {}); // Loads serialport while it may be read.
      if (process.getuid() === 0) process.setuid('nobody');
      await openSerialPort(process.argv[1], 57600).catch(({ message }) => console.log(message));`;
    writeFileSync(board.path, '', { mode: 0 });
    const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script, board.path]).exited;
    assert.match(stdout, /may not be used by you; run "sudo usermod -aG dialout \$USER"/);
  });

  it('that is silent or runs something else is named so, and gets no command', async () => {
    const firmata = (name, major, minor) => [
      0xf9,
      2,
      5,
      ...sysex(0x79, major, minor, ...pairs(...ascii(name))),
    ];
    const strangers = {
      'is silent': [],
      'runs another sketch': ascii('temperature: 21.5\r\n'),
      'runs StandardFirmata.ino, not the arcade sketch': firmata('StandardFirmata.ino', 2, 5),
      'runs version 0.9 of the arcade sketch, and .* is needed': firmata('arcade', 0, 9),
    };
    const heard = new Set();
    const flows = [{ id: 'tab', type: 'tab' }];
    for (const [index, answer] of Object.values(strangers).entries()) {
      const stranger = new EventEmitter();
      stranger.write = (bytes) => {
        bytes.forEach((byte) => heard.add(byte));
        stranger.emit('data', Buffer.from(answer));
      };
      cleanUps.push(await openPty(`${board.path}${index}`, stranger));
      flows.push(
        { id: `board${index}`, type: 'arduino-board', device: `${board.path}${index}` },
        { ...ledNode(`led${index}`, `board${index}`), type: 'pulse', pin: '9' },
      );
    }
    started = await launch([], { flows });
    for (const [index, problem] of Object.keys(strangers).entries()) {
      await started.says(new RegExp(`ttyBOARD${index} ${problem}; run "arcade flash"`));
    }
    assert.deepEqual(heard, new Set([0xf8, 0xf9, 0xf0, 0x79, 0xf7]));
    assert.equal(started.stderr.trim().split('\n').length, 4);
  });

  it('stays open through quick deploys, and mends a damaged line', async () => {
    await board.plugIn();
    const flows = alwaysAsking(13, { 'gmb-round-compose': { mode: 'toggle' } }, FLOWS);
    await start(flows);
    for (let index = 0; index < 9; index++) {
      await deploy(
        started.url,
        edited({ 'gmb-inputs-b2': { name: `take ${index}` } }, flows),
        ['full', 'flows', 'nodes'][index % 3],
      );
      await delay(100);
    }
    const write = board.write.bind(board);
    let damages = 3;
    board.write = (bytes) =>
      write(bytes.length > 6 && damages-- > 0 ? bytes.filter((_, index) => index !== 4) : bytes);
    await playToScore(2);
    assert.ok(damages < 0);
    assert.deepEqual([started.stdout.match(/connected to/g).length, started.stderr], [1, '']);
  });

  it('turns its outputs off and says so when the host is killed in mid-game', async () => {
    await board.plugIn();
    await start();
    await playToScore(0);
    await board.roundNumber();
    board.tap(3);
    await eventually(() => board.greens === '0100', 'L2');
    await started.stop('SIGKILL');
    await board.shows(/^Waiting for host$/);
    assert.equal(board.greens, '0000');
  });
});
