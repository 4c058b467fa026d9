import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { allShippedFlows, edited, shippedFlows } from '../support/arcade.js';
import { deploy } from '../support/browser.js';
import { alwaysAsking } from '../support/gmb.js';
import { launch, run, tempDir } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { nowMs } from './probed-board.js';
import { cpuMs, residentMB } from './processes.js';
import { heading, median, report } from './report.js';

const STARTS = 5;

async function medianOfStarts(start) {
  const times = [];
  while (times.length < STARTS) {
    const startMs = nowMs();
    const started = await start();
    times.push(nowMs() - startMs);
    await started.stop('SIGKILL');
  }
  return median(times);
}

export function timeToWelcome(data) {
  return medianOfStarts(async () => {
    const started = await launch([], { data });
    await (await PagePlayer.at(started.url, 'gmb')).shows(/Level 1/);
    return started;
  });
}

async function startPlainNodeRed() {
  const folder = tempDir();
  writeFileSync(join(folder, 'flows.json'), JSON.stringify(shippedFlows('arcade')));
  const args = [
    '-u',
    folder,
    '-p',
    '0',
    '-D',
    'uiHost=127.0.0.1',
    '-D',
    'nodesExcludes=["35-arduino.js"]',
    '--no-telemetry',
    join(folder, 'flows.json'),
  ];
  const started = run(process.execPath, [join(PACKAGE_ROOT, 'node_modules/node-red/red.js'), ...args]);
  await started.says(/Started flows/);
  return started;
}

async function atRest() {
  const [plain, ours] = [await startPlainNodeRed(), await launch()];
  const quick = { seconds: 3 };
  await deploy(
    ours.url,
    edited(
      {
        'mastermind-menu-wait': quick,
        'minesweeper-play-wait': quick,
        'gmb-over-wait': quick,
        'gmb-welcome-wait': quick,
        'gmb-round-timer': { firstSeconds: 1 },
      },
      allShippedFlows(),
    ),
  );
  const player = await PagePlayer.at(ours.url, 'gmb');
  await player.playBinary(1);
  await player.shows(/^Sleeping/);
  player.board.socket.close();
  await delay(15_000);
  const before = cpuMs(ours.child.pid);
  await delay(10_000);
  report('all three boards asleep', (cpuMs(ours.child.pid) - before) / 100, '% of a core', { goal: 1 });
  const peer = residentMB(plain.child.pid);
  report('memory, with three emulators and the scores', residentMB(ours.child.pid), 'MB', {
    goal: peer + 60,
    peer: ['Node-RED, empty dashboard', peer],
  });
  await Promise.all([plain.stop(), ours.stop()]);
}

/** A stand-in for a Pi: one core, on which the process runs for 5 ms in every 20. */
async function onQuarterCore() {
  const started = await launch();
  const { pid } = started.child;
  await deploy(started.url, alwaysAsking(5, {}, allShippedFlows()));
  spawnSync('taskset', ['-a', '-p', '-c', '0', String(pid)]);
  const throttle = setInterval(() => {
    process.kill(pid, 'SIGCONT');
    setTimeout(() => process.kill(pid, 'SIGSTOP'), 4);
  }, 20);
  await delay(3000);

  const player = await PagePlayer.at(started.url, 'gmb');
  const [startMs, startCpuMs] = [nowMs(), cpuMs(pid)];
  await player.playBinary(3);
  await player.shows(/^Number/);
  const roundStartMs = nowMs();
  await player.board.until(({ view }) => view.brightness[9] === 1);
  report(
    'on a quarter core: error of a 6.86 s round, as a page sees it',
    Math.abs(nowMs() - roundStartMs - 8000 * 0.95 ** 3),
    'ms',
  );
  report(
    'on a quarter core: views in which the emulator had dropped time',
    player.board.history.filter(({ view }) => view?.isLagging).length,
    '',
    { goal: 0 },
  );
  report(
    'on a quarter core: used while playing',
    ((cpuMs(pid) - startCpuMs) / (nowMs() - startMs)) * 100,
    '% of a core',
    { limit: 25 },
  );
  clearInterval(throttle);
  await delay(20);
  await started.stop('SIGKILL');
}

export default async function wholeProcess() {
  heading('The whole process');
  const plain = await medianOfStarts(startPlainNodeRed);
  report('command to the welcome screen', await timeToWelcome(tempDir()), 'ms', {
    goal: 1.5 * plain,
    peer: ['Node-RED, empty dashboard', plain],
  });
  await atRest();
  await onQuarterCore();
}
