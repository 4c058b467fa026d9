import assert from 'node:assert/strict';
import { edited, shippedFlows } from './arcade.js';
import { LoneBoard } from './lone-board.js';
import { BUTTONS, courseWiring } from './test-board.js';

const timers = shippedFlows().filter(
  ({ id, type }) => type === 'phase timer' && /go|good|lost|over/.test(id),
);
/** Other rules than the shipped ones, under which a game takes a second. */
export const QUICK = edited({
  'gmb-draw-pick': { from: 1, to: 1 },
  'gmb-round-timer': { firstSeconds: 0.25 },
  ...Object.fromEntries(timers.map(({ id }) => [id, { seconds: 0.1 }])),
});

/** The EEPROM of a board that has played these scores with no computer. `program` is a build of QUICK. */
export function playedAlone(program, scores, eeprom) {
  const board = new LoneBoard(courseWiring(), program);
  if (eeprom) board.uno.eeprom.bytes.set(eeprom);
  const until = (pattern) => {
    const giveUpAtMs = board.uno.nowMs + 3000;
    while (!board.run(2).some((line) => pattern.test(line))) assert.ok(board.uno.nowMs < giveUpAtMs, pattern);
  };
  board.run(200);
  for (const score of scores) {
    board.flip(BUTTONS[0], 20, 50);
    for (let round = 0; round < score; round++) {
      until(/^lcd: Number/);
      board.flip(BUTTONS[3], 60, 90);
    }
    until(/^phase welcome/);
  }
  return board.uno.eeprom.bytes.slice();
}
