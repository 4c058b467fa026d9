// The two shipped Minesweepers, compiled, in the board's own time.

import assert from 'node:assert/strict';
import { SRAM_BYTES } from '../../dist/emulator/chip.js';
import { compiled } from '../support/compiled.js';
import { LoneBoard } from '../support/lone-board.js';
import { MINESWEEPERS, watchStack } from '../support/lone-mines.js';
import { key } from '../support/test-board.js';
import { heading, median, p99, report } from './report.js';

const GAMES = 1000;
/** The magnet has then rested, and the switch has stopped bouncing. */
const TOUCH_MS = 250;

function touch(board, dot) {
  board.flip(key(dot), 0, TOUCH_MS);
  board.advance(TOUCH_MS + 50);
}

/** From the magnet's arrival, and so with its rest of 200 ms. */
function firstProbeMs(board, dot) {
  board.flip(key(dot), 0, TOUCH_MS);
  let ms = 0;
  for (; !/Mines near: 0\n\d+ safe \d+ mines$/.test(board.text); ms++) {
    assert.ok(ms < 60_000, board.text);
    board.advance(1);
  }
  board.advance(100);
  return ms;
}

/** Through the menu, or after a mine that ends it. */
function playOn(board, dot, dots, hitsMine) {
  if (!hitsMine) return [1, 2, 3].forEach(() => touch(board, dot));
  for (let next = 0; !board.text.startsWith('BOOM'); next++) touch(board, next % dots);
  board.advance(10_000);
}

export async function reportMinesweepers() {
  for (const [size, { flows, name, wiring }] of Object.entries(MINESWEEPERS)) {
    heading(`Minesweeper ${size}, alone on the board`);
    const { program, sizes } = await compiled(flows, name, 1);
    const { columns, rows } = flows.find(({ type }) => type === 'chalkboard');
    const board = new LoneBoard(wiring, program);
    const deepestStack = watchStack(board, sizes);
    board.advance(300);
    const times = Array.from({ length: GAMES }, (_, game) => {
      const dot = game % (columns * rows);
      const ms = firstProbeMs(board, dot);
      playOn(board, dot, columns * rows, game === GAMES - 1);
      return ms;
    });
    const what = 'magnet set down to the first count';
    report(`${what}, median`, median(times), 'ms');
    report(`${what}, p99`, p99(times), 'ms', size === '5x5' ? { goal: 300 } : {});
    report('flash', sizes.flash, 'B', { limit: 32_256 });
    report('RAM, with the deepest stack that was seen', sizes.variables + deepestStack(), 'B', {
      goal: SRAM_BYTES - 256,
      limit: SRAM_BYTES,
    });
    report('RAM, with the most stack', sizes.variables + sizes.stack, 'B', { limit: SRAM_BYTES });
  }
}
