import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BYTE_MS } from '../../dist/board/protocol.js';
import { PORT_REPORT_BYTES } from '../../dist/board/reports.js';
import { readSketch } from '../../dist/board/sketch.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { shippedFlows } from '../support/arcade.js';
import { tempDir } from '../support/launcher.js';
import { openPty } from '../support/live-board.js';
import { missingPackages } from '../support/tools.js';
import { endlessRound } from './flows.js';
import { deployLive, liveNode } from './live-arcade.js';
import { bareEcho, johnnyFive, resetToReady } from './peers.js';
import { fullScreen, PRESSES, ProbedBoard } from './probed-board.js';
import { besideEcho, heading, median, p99, report } from './report.js';

const CHARACTER_LIMIT_MS = 0.36;
/** A port report and a port message. */
const PRESS_LIMIT_MS = (PORT_REPORT_BYTES + 3) * BYTE_MS;
const USB_CHIPS = { uno: "an UNO's USB chip", ftdi: 'an FTDI adapter' };

async function startRound(live, device) {
  await deployLive(endlessRound(), { gmb: device });
  await live.shows(/^Welcome/);
  live.tap(2);
  await live.roundNumber();
}

async function measureFlow(live, device) {
  const draw = (payload) => liveNode('redraw').receive({ payload });
  await startRound(live, device);
  const quiet = await live.pressTimes(PRESSES);
  const duringRedraw = await live.pressTimes(PRESSES, (index) => draw(fullScreen(index)));

  await deployLive(endlessRound().filter(({ id }) => id !== 'gmb-welcome-on'));
  await delay(200);
  const screens = await live.screenTimes(50, draw);
  await deployLive([]);
  return { quiet, duringRedraw, screens };
}

function reportFlow({ quiet, duringRedraw, screens }, echo, five) {
  const of = (list, key) => median(list.map((screen) => screen[key]));
  report('LCD, per character', of(screens, 'eachMs'), 'ms', {
    goal: 0.4,
    peer: ['johnny-five', of(five.screens, 'eachMs')],
    limit: CHARACTER_LIMIT_MS,
  });
  report('full 20x4 screen', of(screens, 'wholeMs'), 'ms', {
    goal: 50,
    peer: ['johnny-five', of(five.screens, 'wholeMs')],
    limit: 80 * CHARACTER_LIMIT_MS,
  });
  report('press to LED, median', median(quiet), 'ms', {
    peer: ['bare echo', median(echo)],
    limit: PRESS_LIMIT_MS,
  });
  report('press to LED, p99', p99(quiet), 'ms', {
    ...besideEcho(echo),
    limit: PRESS_LIMIT_MS,
  });
  report('press to LED during a redraw, p99', p99(duringRedraw), 'ms', {
    ...besideEcho(echo),
    peer: ['johnny-five, median', median(five.duringRedraw)],
    limit: PRESS_LIMIT_MS,
  });
}

async function reportUsbDelay(bridge, title) {
  const echo = await bareEcho(PRESSES, { bridge });
  const live = await new ProbedBoard().powerOn();
  await live.probe('useBridge', { bridge });
  await startRound(live, live.emulator);
  const times = await live.pressTimes(PRESSES);
  await deployLive([]);
  for (const [name, of] of Object.entries({ median, p99 }))
    report(`press to LED behind ${title}, ${name}`, of(times), 'ms', { peer: ['bare echo', of(echo)] });
}

async function reportEmulator(live) {
  await deployLive(shippedFlows(), { gmb: live.emulator });
  await live.shows(/^Welcome/);
  const playing = await live.cpuShareDuring(async () => {
    await delay(2000);
    live.tap(2);
    for (let round = 0; round < 6; round++) {
      const number = await live.roundNumber();
      await delay(1200);
      live.answer(number);
      await live.shows(/^GOOD/);
    }
  });
  report('emulator, playing', playing, '% of a core', { goal: 8 });
  await deployLive(shippedFlows());
  await live.shows(/^Sleeping/);
  await delay(200);
  report('emulator, asleep', await live.cpuShareDuring(() => delay(3000)), '% of a core', { goal: 0.5 });
  await deployLive([]);
}

function reportSketch() {
  report('sketch, flash', readSketch().length, 'B', { limit: 30_720 });
  if (missingPackages(['make', 'gcc-avr', 'avr-libc', 'arduino-core-avr']).length > 0) return;
  const build = tempDir();
  const { stdout } = spawnSync('make', [
    '-s',
    '-C',
    join(PACKAGE_ROOT, 'firmware'),
    `BUILD=${build}`,
    `HEX=${build}/hex`,
  ]);
  const [, data, bss] = String(stdout).split('\n')[1].trim().split(/\s+/).map(Number);
  report('sketch, RAM before the stack', data + bss, 'B', { limit: 2048 });
}

export default async function board() {
  const echo = await bareEcho(PRESSES);
  const five = await johnnyFive(5);

  heading('The board, emulated');
  const live = await new ProbedBoard().powerOn();
  reportFlow(await measureFlow(live, live.emulator), echo, five);
  report('reset to firmata.js ready', median(await resetToReady(20)), 'ms', { goal: 100 });
  await reportEmulator(await live.powerOn());
  reportSketch();
  await live.powerOff();
  for (const [bridge, title] of Object.entries(USB_CHIPS)) await reportUsbDelay(bridge, title);

  if (missingPackages(['socat']).length > 0) return;
  heading('The board, through serialport and a pseudo-terminal');
  const path = join(tempDir(), 'ttyBOARD');
  const ptyEcho = await bareEcho(PRESSES, { path });
  const closePty = await openPty(path, await live.powerOn());
  reportFlow(await measureFlow(live, path), ptyEcho, five);
  await closePty();
  await live.powerOff();
}
