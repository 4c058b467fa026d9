import { setTimeout as delay } from 'node:timers/promises';
import { allShippedFlows, edited, shippedFlows } from '../support/arcade.js';
import { alwaysAsking } from '../support/gmb.js';
import { eventually } from '../support/launcher.js';
import { PtyBoard } from '../support/live-board.js';
import { key, MASTERMIND_WIRING, MINESWEEPER_WIRING } from '../support/test-board.js';
import { missingPackages } from '../support/tools.js';
import { endlessRound } from './flows.js';
import { deployLive, liveNode, onSend, withCrowd } from './live-arcade.js';
import { bareEcho } from './peers.js';
import { fullScreen, PRESSES, ProbedBoard, ProbedEmulator } from './probed-board.js';
import { besideEcho, heading, median, p99, report } from './report.js';
import { nowMs, repeat } from './timing.js';

/** From the action until the glass matches, as the emulator's thread sees it. */
async function untilShown(live, pattern, action) {
  const shown = live.probe('shown', { source: pattern.source });
  await delay(5);
  const startMs = nowMs();
  await action();
  return (await shown) - startMs;
}

async function allThreePlayed(live) {
  const echoes = await bareEcho(PRESSES);
  const echo = p99(echoes);
  await deployLive(endlessRound(allShippedFlows()), {
    gmb: live.emulator,
    mastermind: new ProbedEmulator(),
    minesweeper: new ProbedEmulator(),
  });
  await live.shows(/^Welcome/);
  live.tap(2);
  await live.roundNumber();
  await withCrowd('puzzles', async () => {
    const times = await live.pressTimes(PRESSES);
    report('press to LED with all three played, p99', p99(times), 'ms', besideEcho(echoes));
    report('the same less the bare echo, median', median(times) - median(echoes), 'ms', { goal: 0.35 });
    report('the same less the bare echo, p99', p99(times) - echo, 'ms', { goal: 0.7 });
    const redraw = (index) => liveNode('redraw').receive({ payload: fullScreen(index) });
    report(
      'press to LED with all three played, during a redraw, p99',
      p99(await live.pressTimes(PRESSES, redraw)),
      'ms',
      besideEcho(echoes),
    );
  });
}

async function roundTimer() {
  await deployLive(
    alwaysAsking(9, {
      'gmb-round-timer': { firstSeconds: 0.12 },
      'gmb-round-enter-lost': { phase: 'round' },
      'gmb-game': { firstPhase: 'go' },
    }),
  );
  const verdicts = [];
  let dueMs;
  const stop = onSend('gmb-round-timer', ({ topic, payload }) => {
    if (topic === 'started') dueMs = nowMs() + payload * 1000;
    else if (topic === 'timeout') verdicts.push(nowMs() - dueMs);
  });
  await eventually(() => verdicts.length >= 200, 'rounds', 60_000);
  stop();
  report('deadline to verdict, with the mark there and back, p99', p99(verdicts), 'ms');
}

async function recoveries(live) {
  const flows = edited({ 'gmb-welcome-wait': { seconds: 0.3 } });
  await deployLive(flows);
  const fromSleep = (action) => async () => {
    await live.shows(/^Sleeping/);
    await delay(50);
    const ms = await untilShown(live, /^Welcome to GMB! +Press B1 to Start +Level 1/, action);
    // The view comes later than the probe, and the next turn must not take the old text for a new sleep.
    await live.shows(/^Welcome/);
    return ms;
  };
  const typical = async (action) => median(await repeat(21, fromSleep(action)));
  report('waking press to the welcome screen, median', await typical(() => live.tap(3)), 'ms', {
    goal: 60,
  });
  report('deploy to the welcome screen, median', await typical(() => deployLive(flows)), 'ms', {
    goal: 300,
  });
  await deployLive([]);

  if (missingPackages(['socat']).length > 0) return;
  const board = await new PtyBoard().plugIn();
  await deployLive(shippedFlows(), { gmb: board.path });
  await board.shows(/^Welcome/);
  const replugs = await repeat(8, async (index) => {
    await board.unplug();
    await delay(300 + index * 31);
    const startMs = nowMs();
    await board.plugIn();
    await board.shows(/Level 1$/);
    return nowMs() - startMs;
  });
  report('replug to playing, median', median(replugs), 'ms', { goal: 1000 });
  await deployLive([]);
  await board.unplug();
}

async function withPuzzle(name, wiring, measure) {
  const live = await new ProbedBoard().powerOn(wiring);
  await deployLive(shippedFlows(name), { [name]: live.emulator });
  await live.shows(/^(A: You|Put the)/);
  await measure(live);
  await deployLive([]);
  await live.powerOff();
}

async function puzzles() {
  await withPuzzle('mastermind', MASTERMIND_WIRING, async (live) => {
    const times = await repeat(40, async (index) => {
      await delay(80);
      // D asks before it drops a game.
      if (index % 2) await untilShown(live, /^(?!Is it)/, () => live.tap(key(15))).then(() => delay(120));
      return untilShown(
        live,
        index % 2 ? /^A: You guess.*B: I guess/ : /^Is it \d{4}\?.*Exact _ Near _/,
        () => live.tap(key(index % 2 ? 15 : 7)),
      );
    });
    report("Mastermind, key to the computer's guess or the menu, median", median(times), 'ms', {
      limit: 28 * 0.36,
    });
  });
  await withPuzzle('minesweeper', MINESWEEPER_WIRING, async (live) => {
    const times = await repeat(30, async (index) => {
      const ms = await untilShown(live, index % 2 ? /^B3 Mines near: \d/ : /^C3 Mines near: 0/, () =>
        live.setButton(key(12 - (index % 2)), true),
      );
      live.setButton(key(12 - (index % 2)), false);
      await delay(40);
      return ms - 10 - 200; // the encoder's debounce, and the rest
    });
    report("Minesweeper, the rest's end to the count, median", median(times), 'ms', { goal: 25 });
  });
}

export default async function games() {
  heading('The games');
  const live = await new ProbedBoard().powerOn();
  await allThreePlayed(live);
  await roundTimer();
  await recoveries(live);
  await live.powerOff();
  await puzzles();
}
