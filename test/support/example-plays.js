import assert from 'node:assert/strict';
import { Arcade } from './arcade.js';
import { boardNamesOf, partsOf } from './flow.js';
import { GREENS, key, TestBoard } from './test-board.js';

/** On a board with the parts that the example implies, as the emulator would have. */
function start(flows) {
  const [board] = boardNamesOf(flows);
  return Arcade.start({ flows, name: board, board: new TestBoard(partsOf(flows, board)) });
}

async function tap(arcade, contact) {
  arcade.board.flip(contact, 0, 30);
  await arcade.run(60);
}

const PLAYS = {
  async Echo(arcade) {
    await arcade.shows(/^Echo/);
    await tap(arcade, 2);
    let earlier = [];
    for (let length = 1; length <= 6; length++) {
      await arcade.shows(/^Watch/);
      const seen = [];
      let lit = -1;
      await arcade.until(() => {
        const now = GREENS.findIndex((pin) => arcade.board.brightness(pin));
        if (now >= 0 && now !== lit) seen.push(now);
        lit = now;
        return arcade.board.text.startsWith('Your turn');
      });
      assert.deepEqual([seen.length, seen.slice(0, -1)], [length, earlier]);
      earlier = seen;
      for (const [step, place] of seen.entries())
        await tap(arcade, 2 + (length === 6 && step === 4 ? (place + 1) % 4 : place));
    }
    await arcade.shows('Game Over\nFinal Score 5');
    assert.deepEqual([arcade.board.greens, arcade.standing('echo-game').place], ['0000', 1]);
  },
  async 'Blank game'(arcade) {
    await arcade.shows('My game\nPress B1');
    arcade.board.flip(2, 0, 80);
    for (const level of [1, 0]) {
      await arcade.run(60);
      assert.equal(arcade.board.brightness(13), level);
    }
  },
  async 'Blank game of 0.1.0'(arcade) {
    await arcade.shows(/^My game/);
    for (let presses = 0; presses < 4; presses++) await tap(arcade, 2);
    await arcade.shows('Final Score 3');
  },
  'Minesweeper 7x7 with no encoder': (arcade) => arcade.shows(/^Put the magnet/),
  'Board nodes/lcd': (arcade) => arcade.shows('Hello from\nNode-RED'),
  'Board nodes/pulse': (arcade) => arcade.until(() => arcade.board.brightness(9) > 0.9),
  'Board nodes/board link': (arcade) => arcade.shows('Connection 1'),
  'Board nodes/button press': (arcade) => (
    arcade.board.flip(2, 200, 230, 300, 330),
    arcade.shows('Presses: 2')
  ),
  'Board nodes/keypad': (arcade) => (arcade.board.flip(key(14), 200), arcade.shows('Key #')),
  'Board nodes/key decoder': (arcade) => (arcade.board.flip(key(14), 200), arcade.shows('Code 14')),
  async 'Board nodes/tone'(arcade) {
    arcade.board.flip(2, 200);
    assert.equal((await arcade.listen(1000)).length, 4);
  },
  async 'Board nodes/sleep'(arcade) {
    await arcade.until(() => arcade.board.isPoweredDown);
    await tap(arcade, 2);
    await arcade.shows('Awake');
  },
};

/** Plays these flows as the example of this name is meant to be played. */
export async function playExample(name, flows) {
  const arcade = await start(flows);
  await PLAYS[name](arcade);
  assert.deepEqual(arcade.complaints, []);
}
