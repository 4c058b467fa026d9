// The shipped Give Me the Binary, compiled, in the board's own time.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CYCLES_PER_MS } from '../../dist/emulator/chip.js';
import { shippedFlows } from '../support/arcade.js';
import { compiled } from '../support/compiled.js';
import { WELCOME } from '../support/gmb.js';
import { arcade, run, tempDir } from '../support/launcher.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { LoneBoard } from '../support/lone-board.js';
import { answerFor } from '../support/puzzles.js';
import { BUTTONS, courseWiring, GREENS, key, KEY_LABELS, MASTERMIND_WIRING } from '../support/test-board.js';
import { missingPackages } from '../support/tools.js';
import { reportMinesweepers } from './alone-mines.js';
import { heading, median, p99, report } from './report.js';
import { medianMs } from './timing.js';

const ROUNDS = 300;
const STEP_MS = 0.01;
const PEER = 'hand-written';

function until(board, check, stepMs = 1) {
  const giveUpAtMs = board.uno.nowMs + 20_000;
  while (!check()) {
    assert.ok(board.uno.nowMs < giveUpAtMs, `never: ${check}\n${board.text}`);
    board.advance(stepMs);
  }
  return board.uno.nowMs;
}

function reportWelcome(program) {
  const board = new LoneBoard(courseWiring(), program);
  const firstMs = until(board, () => board.text.startsWith('W'), STEP_MS);
  const [firstRow] = WELCOME.split('\n');
  const rowMs = until(board, () => board.text === firstRow, STEP_MS);
  const wholeMs = until(board, () => board.text === WELCOME, STEP_MS);
  report('reset to the whole welcome screen', wholeMs, 'ms', { goal: 110, peer: [PEER, 1129], limit: 50 });
  report('LCD, per character', (rowMs - firstMs) / (firstRow.length - 1), 'ms', {
    goal: 0.4,
    peer: [PEER, 1.53],
    limit: 0.36,
  });
  report(
    'the same, with the moves from row to row',
    (wholeMs - firstMs) / (WELCOME.replaceAll('\n', '').length - 1),
    'ms',
  );
  const idleBefore = board.uno.chip.idleCycles;
  board.advance(8000);
  const idleShare = (board.uno.chip.idleCycles - idleBefore) / (8000 * CYCLES_PER_MS);
  report('CPU awake on the welcome screen', 100 * (1 - idleShare), '%', { goal: 10, peer: [PEER, 100] });
}

function pressToLed(board, index) {
  board.flip(BUTTONS[index], 0, 30);
  const pressedMs = board.uno.nowMs;
  return until(board, () => board.brightness(GREENS[index]) === 1, STEP_MS / 10) - pressedMs;
}

/** Wins round after round. Given the numbers beforehand, it presses while each is still being drawn. */
function play(program, known) {
  const board = new LoneBoard(courseWiring(), program);
  const shares = fc
    .sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 4 * ROUNDS })
    .map((each) => each / 1e4);
  const [numbers, times] = [[], []];
  until(board, () => board.text === WELCOME);
  board.flip(BUTTONS[0], 0, 30);
  while (numbers.length < ROUNDS) {
    // A round begins by putting the LEDs out, which shows only if one is lit.
    const isEarly = known && board.greens !== '0000';
    if (isEarly) until(board, () => board.greens === '0000', 5 * STEP_MS);
    else until(board, () => board.text.startsWith('Number') && board.barDots > 0);
    const number = known?.[numbers.length] ?? Number(/\d+/.exec(board.text));
    numbers.push(number);
    for (const index of [0, 1, 2, 3].filter((each) => number & (8 >> each))) {
      board.advance(shares.pop() * (isEarly ? 3 : 100));
      const ms = pressToLed(board, index);
      if (isEarly || !known) times.push(ms);
    }
    for (const text of ['Number', 'GOOD']) until(board, () => board.text.startsWith(text));
    board.advance(950);
  }
  return { numbers, times };
}

function reportPresses(program) {
  const { numbers, times } = play(program);
  report('press to LED, median', median(times), 'ms', { goal: 0.1, peer: [PEER, 0.04] });
  report('press to LED, p99', p99(times), 'ms', {
    goal: 0.5,
    peer: [`the other ${PEER}`, 51],
  });
  const early = play(program, numbers).times;
  report('press to LED in a redraw, p99', p99(early), 'ms', { goal: 0.5 });
}

/** From the press of # to the next guess on the LCD, in the games for a seeded sample of secrets. */
async function reportMastermind() {
  heading('Mastermind, alone on the board');
  const { program, sizes } = await compiled(shippedFlows('mastermind'), 'mastermind');
  const board = new LoneBoard(MASTERMIND_WIRING, program);
  const press = (label) => board.flip(key(KEY_LABELS.indexOf(label)), 0, 25);
  const type = (labels) => [...labels].forEach((label) => (press(label), board.advance(100)));
  const times = [];
  board.advance(300);
  for (const secret of fc.sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 200 })) {
    type('B');
    for (let guess; (guess = /^Is it (\d{4})/.exec(board.text)?.[1]); board.advance(100)) {
      const answer = answerFor(String(secret).padStart(4, '0'), guess);
      type(answer);
      press('#');
      const pressedMs = board.uno.nowMs;
      const shownMs = until(board, () => /^Got it|Exact _ Near _/.test(board.text));
      if (answer !== '40') times.push(shownMs - pressedMs);
    }
    type('1');
  }
  report('# to the next guess, median', median(times), 'ms');
  report('# to the next guess, p99', p99(times), 'ms', { goal: 300 });
  report('flash', sizes.flash, 'B', { limit: 32_256 });
  report('RAM, with the most stack', sizes.variables + sizes.stack, 'B', { limit: 2048 });
}

async function reportCommand() {
  const succeeded = ({ code, stderr }) => assert.equal(code, 0, stderr);
  const limit = await medianMs(5, () => run(process.execPath, ['-e', '']).exited, succeeded);
  const ms = await medianMs(
    5,
    () => arcade(['sketch', 'gmb', tempDir(), '--data', tempDir()]).exited,
    succeeded,
  );
  report('`arcade sketch`, the whole command', ms, 'ms', { goal: 500, limit });
}

export default async function alone() {
  if (missingPackages(AVR_TOOLS).length > 0) return;
  heading('Give Me the Binary, alone on the board');
  const { program, sizes } = await compiled(shippedFlows());
  reportWelcome(program);
  reportPresses((await compiled(shippedFlows(), 'gmb', 1)).program);
  report('flash', sizes.flash, 'B', { peer: [PEER, 9664], limit: 32_256 });
  report('RAM, variables', sizes.variables, 'B', { peer: [PEER, 689] });
  report('RAM, with the most stack', sizes.variables + sizes.stack, 'B', { limit: 2048 });
  await reportCommand();
  await reportMastermind();
  await reportMinesweepers();
}
