import assert from 'node:assert/strict';
import { Arcade, assertNear } from './arcade.js';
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
  async 'Turn on the Sequence'(arcade) {
    const asked = async () => {
      await arcade.shows(/^Sequence: \d{4}/);
      return [.../\d{4}/.exec(arcade.board.text)[0]].map(Number);
    };
    await arcade.shows(/^Welcome to TOS/);
    await tap(arcade, 2);
    for (let score = 1; score <= 3; score++) {
      const order = await asked();
      assert.deepEqual([order.toSorted(), arcade.board.greens], [[1, 2, 3, 4], '0000']);
      for (const button of order) await tap(arcade, 1 + button);
      assert.deepEqual([arcade.board.text, arcade.board.greens], [`GOOD! Score: ${score}`, '1111']);
    }
    const [first, , third] = await asked();
    for (const button of [first, third]) await tap(arcade, 1 + button);
    await arcade.shows(/^Game Over\nFinal Score 3/, 1500);
    await arcade.shows(/^Welcome/);
    await tap(arcade, 2);
    await asked();
    assertNear(await arcade.shows(/^Game Over\nFinal Score 0/), 9000, 200);
  },
  async 'Whack-a-mole'(arcade) {
    const lit = () => GREENS.findIndex((pin) => arcade.board.brightness(pin));
    const isOver = () => arcade.board.text.startsWith('Time is up');
    await arcade.shows(/^Whack-a-mole/);
    await tap(arcade, 2);
    await arcade.shows('Score: 0\nTime: 30');
    const startMs = arcade.time.now;
    const upMs = [];
    // Three hits and a wrong button, and then the moles are left alone.
    for (let count = 0; !isOver(); count++) {
      await arcade.until(() => lit() >= 0 || isOver());
      if (count < 4) await tap(arcade, 2 + ((lit() + Number(count === 3)) % 4));
      else upMs.push(await arcade.until(() => lit() < 0));
    }
    assertNear(arcade.time.now - startMs, 30_050, 100);
    await arcade.shows('Time is up\nFinal Score 2');
    assertNear(upMs[0], 1100, 50);
    assertNear(upMs.filter(Boolean).at(-2), 460, 40);
    assert.deepEqual([arcade.board.greens, arcade.standing('mole-game').place], ['0000', 1]);
  },
  async Duel(arcade) {
    const begin = async () => {
      await arcade.shows(/^Duel/);
      await tap(arcade, 3);
      await arcade.shows('Steady...');
    };
    const fired = () => arcade.until(() => arcade.board.brightness(13));
    await begin();
    const waits = [await fired()];
    for (const pin of [2, 3]) arcade.board.flip(pin, 200, 230);
    await arcade.shows(/^A tie/);
    await arcade.shows('Steady...');
    waits.push(await fired());
    arcade.board.flip(3, 250, 280);
    arcade.board.flip(2, 260, 290);
    await arcade.shows(/^Player 2 wins\nPoints: \d{3}/);
    assertNear(Number(arcade.board.text.split(' ').at(-1)), 750, 4);
    assert.ok(waits.every((ms) => ms > 990 && ms < 4010) && waits[0] !== waits[1]);

    await begin();
    await tap(arcade, 3);
    await arcade.shows('Player 2\nwas too soon');
    await arcade.shows('Player 1 wins\nPoints: 1');
    assert.equal(arcade.board.brightness(13), 0);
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
  async 'Board nodes/i2c'(arcade) {
    const { uno } = arcade.board;
    const glass = (number) => `Temperature\n${number} °C`;
    await arcade.shows(glass(21.5), 2000);
    for (const celsius of [-0.5, -55, 125, 0]) {
      uno.models.at('i2c 72').set(celsius);
      await arcade.shows(glass(celsius), 1500);
    }
    uno.bus.devices.delete(0x48);
    await arcade.shows(/^No sensor/, 1500);
  },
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
  async 'Board nodes/servo'(arcade) {
    const { uno } = arcade.board;
    uno.turn(14, 512);
    await arcade.until(() => uno.view.states[9] === 90);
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
