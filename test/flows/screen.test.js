import assert from 'node:assert/strict';
import { Arcade, assertNear, context, edited, shippedFlows } from '../support/arcade.js';
import { compiled } from '../support/compiled.js';
import { partsOf } from '../support/flow.js';
import { alwaysAsking, Gmb } from '../support/gmb.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { withScreen } from '../support/sequence-screen.js';
import { describeOnBoth } from '../support/targets.js';
import { BUTTONS, courseWiring, TestBoard } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

const [BEGIN, END, THREE, LOSE] = BUTTONS;
const screen = (key = 'game') => context().feeds.snapshotOf('live', key);
const shown = (...keys) => keys.map((key) => screen()[key]);

async function tap(arcade, ...pins) {
  for (const pin of pins) {
    arcade.board.flip(pin, 5, 100);
    await arcade.run(400);
  }
}

async function followsAGame(arcade) {
  await arcade.run(500);
  assert.equal(screen().scene, 'idle');
  await tap(arcade, BEGIN);
  assert.deepEqual(shown('scene', 'question', 'answer', 'scores', 'level'), [
    'asking',
    'Press 3 1 4 2',
    '',
    [3, 5],
    undefined,
  ]);
  assert.deepEqual([screen().countdown.totalMs, screen().gameClock.totalMs], [10_000, 30_000]);
  await tap(arcade, THREE, THREE);
  assert.equal(screen().answer, '3 3');
  await tap(arcade, LOSE);
  assert.deepEqual(shown('scene', 'explanation', 'countdown'), ['wrong', 'a <b> c: 4 was next', undefined]);
  assertNear(screen().gameClock.leftMs, 28_450, 100, 'the time left');
  await tap(arcade, END);
  await arcade.until(() => screen().scene === 'final', 3000);
  assert.deepEqual(
    screen().standings.map(({ player, score }) => [player, score]),
    [
      [1, 3],
      [2, 5],
    ],
  );
  assert.deepEqual(shown('explanation', 'gameClock'), ['a <b> c: 4 was next', undefined]);
  assert.deepEqual(arcade.complaints, []);
}

describe('the score screen', () => {
  after(() => Arcade.stopCurrent());

  it('follows the texts, scores and clocks of any game, with no wire', async () => {
    await followsAGame(await Arcade.start({ flows: withScreen() }));
  });

  it('leaves out a text whose variable is not set, and has its own for a wrong answer', async () => {
    const arcade = await Arcade.start({
      flows: withScreen({ question: 'Is {{flow.result.id}}', wrongText: 'No' }),
    });
    await arcade.run(300);
    await tap(arcade, BEGIN, LOSE);
    assert.deepEqual([shown('question', 'explanation'), arcade.complaints], [['', 'No'], []]);
  });

  it('reads the bits from the LEDs and the time from the round timer, if no wire brings them', async () => {
    const flows = alwaysAsking(13).map((node) => ({
      ...node,
      ...(node.wires && { wires: node.wires.map((port) => port.filter((id) => id !== 'gmb-web-live')) }),
    }));
    const gmb = await Gmb.inRound({ flows });
    await gmb.run(100);
    assert.deepEqual(
      [screen('gmb').look, screen('gmb').question, screen('gmb').countdown.totalMs],
      ['binary', '13', 8000],
    );
    gmb.answer();
    await gmb.until(() => screen('gmb').scene === 'right');
    await gmb.run(300);
    assert.equal(screen('gmb').answer, '13');
    await gmb.until(() => screen('gmb').scene === 'asking');
    assert.equal(screen('gmb').answer, '0');
  });

  it('has each press as soon as the flow has', async () => {
    const arcade = await Arcade.start({ flows: withScreen() });
    await arcade.run(300);
    await tap(arcade, BEGIN);
    for (const answer of ['3', '3 3', '3 3 3']) {
      const presses = arcade.tap('press4');
      arcade.board.flip(THREE, 0, 40);
      await arcade.until(() => presses.length > 0);
      await arcade.run(1);
      assert.equal(screen().answer, answer);
      await arcade.run(113);
    }
  });

  it('follows the game on when it alone is deployed anew', async () => {
    const arcade = await Arcade.start({ flows: withScreen() });
    await arcade.run(300);
    await tap(arcade, BEGIN, THREE);
    await arcade.deploy(withScreen({ question: 'Now {{flow.order | joined}}' }), 'nodes');
    await arcade.run(10);
    assert.deepEqual([...shown('question', 'answer'), screen().gameClock.totalMs], ['Now 3142', '3', 30_000]);
  });

  it('takes an answer from a wire', async () => {
    const arcade = await Arcade.start({
      flows: withScreen({ answer: '' }, { press4: { wires: [['live']] } }),
    });
    await arcade.run(300);
    await tap(arcade, BEGIN, THREE, LOSE);
    assert.deepEqual(shown('scene', 'answer'), ['wrong', '3']);
  });
});

describeWith(AVR_TOOLS, 'the score screen of a board that plays alone', () => {
  after(() => Arcade.stopCurrent());

  it('shows the same', async () => {
    const flows = withScreen();
    const board = new TestBoard(courseWiring(), (await compiled(flows, 'gmb', 1)).program);
    const arcade = await Arcade.start({ flows, board });
    await arcade.until(() => context().boards.find('gmb').snapshot.isAlone);
    await followsAGame(arcade);
  });
});

describeOnBoth('log round', () => {
  after(() => Arcade.stopCurrent());

  it('takes a round from its fields', async () => {
    const fields = {
      question: 'flow.order[1]',
      answer: 'msg.payload',
      takenMs: 'flow.two * 50',
      allowedMs: 0,
    };
    const log = { type: 'log round', ...fields, verdict: 'won', wires: [] };
    const arcade = await Arcade.start({ flows: withScreen({}, { press4: { wires: [['log']] }, log }) });
    await arcade.run(300);
    await tap(arcade, BEGIN, THREE, END);
    assert.deepEqual(
      (await arcade.savedGames()).map(({ rounds }) => rounds),
      [[{ number: 1, allowedMs: 0, takenMs: 250, answer: 3, won: true }], []],
    );
  });
});

describe('the LEDs of a bit split', () => {
  const hidden = (change) =>
    partsOf(edited({ 'gmb-leds-split': change }, shippedFlows()), 'gmb').filter(
      ({ hidesWorth }) => hidesWorth,
    ).length;

  it('say what they are worth only if they show a binary number, as those of earlier releases do', () => {
    assert.equal(hidden({ settingsVersion: 2, isBinary: undefined }), 4);
    assert.equal(hidden({ settingsVersion: 2, isBinary: true }), 0);
    assert.equal(hidden({ settingsVersion: undefined, isBinary: undefined }), 0);
  });
});
