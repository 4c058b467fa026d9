// A sysex message that loses a data byte is still well framed, and must not be read as another.

import assert from 'node:assert/strict';
import { ARCADE } from '../../dist/board/protocol.js';
import { startSmallFlow } from '../support/small-flow.js';
import {
  courseWiring,
  key,
  MASTERMIND_WIRING,
  MINESWEEPER_WIRING,
  TestBoard,
} from '../support/test-board.js';

const TWO_ROWS = {
  node: { type: 'keypad', rows: '9 8', columns: '5 4 3 2', labels: '' },
  wiring: [
    { kind: 'lcd', columns: 20, rows: 4 },
    { kind: 'keypad', rows: [9, 8], columns: [5, 4, 3, 2] },
  ],
};

/** Drops one byte from each report of this command that `isChosen` picks. Index 0 is the command. */
function losing(command, index, isChosen) {
  let previous;
  let place = Infinity;
  return (bytes) =>
    bytes.filter((byte) => {
      if (previous === 0xf0) place = byte === command && isChosen() ? 0 : Infinity;
      previous = byte;
      return place++ !== index;
    });
}

function once() {
  let count = 0;
  return () => count++ === 0;
}

describe('a report from the board that is a byte short', () => {
  for (const [title, command, length, keyCount, { node, wiring }] of [
    ['a keypad', ARCADE.KEYPAD, 5, 16, { node: { type: 'keypad', labels: '' }, wiring: MASTERMIND_WIRING }],
    ['a keypad of two rows', ARCADE.KEYPAD, 3, 8, TWO_ROWS],
    ['a decoder', ARCADE.DECODER, 2, 32, { node: { type: 'key decoder' }, wiring: MINESWEEPER_WIRING }],
  ]) {
    it(`loses no key of ${title}, and invents none`, async () => {
      const board = new TestBoard(wiring);
      const arcade = await startSmallFlow({ keys: node }, { board });
      const sent = arcade.tap('keys');
      for (let code = 0; code < keyCount; code++) {
        for (let index = 0; index < length; index++) {
          board.towardsHost = losing(command, index, once());
          board.flip(key(code), 0, 60);
          await arcade.run(100);
          assert.deepEqual(
            sent.splice(0).map(({ topic, payload }) => `${topic} ${payload}`),
            [`press ${code}`, `release ${code}`],
            `key ${code} without byte ${index}`,
          );
        }
      }
      assert.deepEqual(arcade.complaints, []);
    });
  }

  it('is no restart, key or reason to reset, whatever the token of a mark', async () => {
    const board = new TestBoard(TWO_ROWS.wiring);
    const arcade = await startSmallFlow({ keys: TWO_ROWS.node }, { board });
    const sent = arcade.tap('keys');
    const { link } = arcade.node('board');
    board.written.length = 0;
    for (let index = 0; index < 4; index++) {
      let answers = 0;
      // Every third one passes, or the board would count as gone.
      board.towardsHost = losing(ARCADE.MARK, index, () => answers++ % 3 > 0);
      for (let mark = 0; mark < 3 * 128; mark++) {
        link.flush(() => undefined);
        await arcade.run(12);
      }
      assert.ok(answers >= 3 * 128);
    }
    assert.deepEqual([arcade.complaints, sent, board.written.includes(0xff)], [[], [], false]);
  });

  it('does not pass for a missing LCD', async () => {
    const board = new TestBoard(courseWiring());
    let reports = 0;
    board.towardsHost = losing(ARCADE.LCD_SETUP, 1, () => reports++ === 0);
    const arcade = await startSmallFlow({ lcd: { type: 'lcd' } }, { board });
    await arcade.inject('lcd', { payload: 'here' }, 100);
    assert.deepEqual([reports > 0, board.text, arcade.complaints], [true, 'here', []]);
  });
});
