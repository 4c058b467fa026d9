import assert from 'node:assert/strict';
import { flowOf } from '../../dist/engine/catalogue.js';
import { wiringProblems } from '../../dist/flow/checks/pins.js';
import { Arcade, assertNear, edited, example } from '../support/arcade.js';
import { partsOf } from '../support/flow.js';
import { pulsesOn } from '../support/servo.js';
import { pinOut, startStockFlow, stockFlow } from '../support/stock-flow.js';
import { describeOnBoth } from '../support/targets.js';
import { POT, TestBoard } from '../support/test-board.js';

const NAME = 'try-servo';
const PLACE = { z: 'try-servo-tab', x: 0, y: 0, arduino: 'try-servo-board' };
const WIRING = [
  { kind: 'servo', pin: 9 },
  { kind: 'pot', pin: POT },
  { kind: 'button', pin: 2, pullUp: false },
];
const angleOf = (board) => board.uno.view.states[9];

describeOnBoth('a servo', () => {
  it('follows a knob to the nearest degree, as PWM does, and rests while the board sleeps', async () => {
    const flows = [
      ...edited(
        { 'try-servo-main-angle': { wires: [['try-servo-main-arm', 'lamp']] } },
        example('Board nodes/servo'),
      ),
      { ...PLACE, id: 'lamp', ...pinOut(3, 'PWM'), wires: [] },
      { ...PLACE, id: 'b1', type: 'arduino in', pin: '2', state: 'INPUT', wires: [[]] },
      { ...PLACE, id: 'b2', type: 'arduino in', pin: '4', state: 'INPUT', wires: [['press']] },
      { ...PLACE, id: 'press', type: 'button press', button: 1, wires: [['sleep']] },
      { ...PLACE, id: 'sleep', type: 'sleep', wakePins: '2', wires: [[]] },
    ];
    const board = new TestBoard([...WIRING, { kind: 'button', pin: 4, pullUp: false }]);
    const arcade = await Arcade.start({ flows, board, name: NAME });
    const pulses = pulsesOn(board, 9);
    for (const [counts, angle] of [
      [1023, 180],
      [0, 0],
      [380, 67],
    ]) {
      board.uno.turn(POT, counts);
      await arcade.run(400);
      assert.deepEqual([angleOf(board), Math.round(board.brightness(3) * 255)], [angle, angle]);
    }

    pulses.length = 0;
    for (let ms = 14; ms < 22; ms++) {
      await arcade.until(() => board.brightness(9) === 1 || pulses.length > 0);
      board.flip(4, ms, ms + 30);
      await arcade.until(() => board.isPoweredDown);
      await arcade.run(100);
      const count = pulses.length;
      await arcade.run(100);
      assert.deepEqual([pulses.length, board.brightness(9)], [count, 0]);
      board.flip(2, 0, 30);
      await arcade.until(() => pulses.length > count + 5);
    }
    for (const { us } of pulses) assertNear(us, 1234, 15);
    assert.deepEqual(arcade.complaints, []);
  });
});

describe('an arduino out node of the type servo', () => {
  it('gives no pulse before its first angle, misses none in a deploy, and is back after a replug', async () => {
    const board = new TestBoard(WIRING);
    const arcade = await startStockFlow(board, stockFlow({ arm: pinOut(9, 'SERVO') }));
    const pulses = pulsesOn(board, 9);
    await arcade.connected('arm');
    await arcade.run(500);
    assert.deepEqual(pulses, []);

    await arcade.inject('arm', 135, 500);
    await arcade.deploy(stockFlow({ arm: { ...pinOut(9, 'SERVO'), name: 'gate' } }));
    await arcade.run(2000);
    assert.equal(angleOf(board), 135);
    // A wrong digest would start the board afresh, and leave a gap.
    pulses.slice(1).forEach(({ atMs }, index) => assertNear(atMs - pulses[index].atMs, 20, 0.05));
    assert.ok(pulses.length > 120);

    board.unplug();
    await arcade.run(300);
    board.plugIn();
    await arcade.until(() => angleOf(board) === 135);
  });

  it('implies a servo, and cannot stand beside PWM on D9 or D10', () => {
    const flowWith = (pin) => stockFlow({ arm: pinOut('A1', 'SERVO'), lamp: pinOut(pin, 'PWM') });
    const problemsWith = (pin) => wiringProblems(flowOf(flowWith(pin)), 'bench').map(({ text }) => text);
    assert.deepEqual(partsOf(flowWith(11), 'bench')[0], { kind: 'servo', pin: 15, label: 'arm' });
    assert.deepEqual(problemsWith(11), []);
    for (const pin of [9, 10]) {
      const [first, second] = problemsWith(pin);
      assert.match(first, /^servos and PWM on D9 or D10 need the same timer, which .*lamp/);
      assert.match(second, /which .*arm/);
    }
  });
});
