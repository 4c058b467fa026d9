import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { allShippedFlows, edited } from '../support/arcade.js';
import { deploy } from '../support/browser.js';
import { alwaysAsking } from '../support/gmb.js';
import { launch, tempDir } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { dataWithFlows, largestFlows } from './flows.js';
import { cpuMs, residentMB } from './processes.js';
import { heading, report } from './report.js';
import { kill, startPlainNodeRed, STARTS, toWelcome } from './starts.js';
import { mediansInTurn, nowMs } from './timing.js';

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

  const players = await Promise.all(
    ['gmb', 'mastermind', 'minesweeper'].map((name) => PagePlayer.at(started.url, name)),
  );
  const [binary, mastermind, minesweeper] = players;
  const timeRound = async () => {
    await binary.playBinary(3);
    await binary.shows(/^Number/);
    const roundStartMs = nowMs();
    await binary.board.until(({ view }) => view.brightness[9] === 1);
    return nowMs() - roundStartMs - 8000 * 0.95 ** 3;
  };
  for (const [what, ...others] of [
    ['one game'],
    ['three games', () => mastermind.playMastermind('9651'), () => minesweeper.playMinesweeper()],
  ]) {
    await binary.shows(/^(Welcome|Sleeping)/);
    const [startMs, startCpuMs] = [nowMs(), cpuMs(pid)];
    const [extraMs] = await Promise.all([timeRound, ...others].map((play) => play()));
    const views = players.flatMap(({ board }) => board.history.splice(0));
    const title = `a quarter core, ${what}:`;
    report(`${title} used`, ((cpuMs(pid) - startCpuMs) / (nowMs() - startMs)) * 100, '% of a core', {
      limit: 25,
    });
    report(
      `${title} views that tell of dropped time`,
      views.filter(({ view }) => view?.isLagging).length,
      '',
      { goal: 0 },
    );
    report(`${title} a 6.86 s round is longer on the page by`, extraMs, 'ms');
  }
  clearInterval(throttle);
  await delay(20);
  await started.stop('SIGKILL');
}

export default async function wholeProcess() {
  heading('The whole process');
  const starts = [startPlainNodeRed, toWelcome(tempDir()), toWelcome(dataWithFlows(largestFlows()))];
  const [plain, shipped, largest] = await mediansInTurn(STARTS, starts, kill);
  const peer = ['Node-RED, empty dashboard', plain];
  report('command to the welcome screen', shipped, 'ms', { goal: 1.5 * plain, peer });
  report('the same with 16 boards', largest, 'ms', { peer });
  await atRest();
  await onQuarterCore();
}
