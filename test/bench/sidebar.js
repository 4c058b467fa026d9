import { setTimeout as delay } from 'node:timers/promises';
import { endlessRound } from './flows.js';
import { deployLive, withCrowd } from './live-arcade.js';
import { PRESSES, ProbedBoard } from './probed-board.js';
import { heading, median, p99, report } from './report.js';

/** Open and closed take turns, so that a change in the machine's speed falls on both alike. */
const TURNS = 5;
/** The arcade gives up on a sidebar that has gone between two questions only after 5 s. */
const FORGETTING_MS = 5200;

export default async function sidebar() {
  heading('The Play sidebar');
  const live = await new ProbedBoard().powerOn();
  await deployLive(endlessRound(), { gmb: live.emulator });
  await live.shows(/^Welcome/);
  live.tap(2);
  await live.roundNumber();
  live.emulator.send({ type: 'watch', isWatched: false });
  const times = { closed: [], open: [] };
  for (let turn = 0; turn < TURNS; turn++) {
    if (turn > 0) await delay(FORGETTING_MS);
    times.closed.push(...(await live.pressTimes(PRESSES / TURNS)));
    times.open.push(...(await withCrowd('sidebar', () => live.pressTimes(PRESSES / TURNS))));
  }
  for (const [name, of] of Object.entries({ median, p99 }))
    report(`press to LED with the sidebar open, ${name}`, of(times.open), 'ms', {
      peer: ['closed', of(times.closed)],
    });
  await deployLive([]);
}
