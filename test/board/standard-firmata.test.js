import assert from 'node:assert/strict';
import { assertNear } from '../support/arcade.js';
import { StandardBoard } from '../support/standard-firmata.js';
import { payloadsOf, pinIn, pinOut, startStockFlow, stockFlow } from '../support/stock-flow.js';

const statesOf = (record) => record.map(({ state }) => state);

/** The length in µs of the last whole pulse. */
function lastPulse(record) {
  const end = record.findLastIndex(({ state }) => state === 'Low');
  return record[end].us - record[end - 1].us;
}

describe('a board that runs the real StandardFirmata', function () {
  this.timeout(120_000);

  it('does every type of the stock nodes, and keeps its outputs through deploys', async () => {
    const board = new StandardBoard('uno');
    const nodes = {
      led: pinOut(13),
      relay: pinOut(8),
      dimmer: pinOut(6, 'PWM'),
      arm: pinOut(7, 'SERVO'),
      button: pinIn(2),
      key: pinIn(3, 'PULLUP'),
      knob: pinIn(1, 'ANALOG'),
      command: pinOut('', 'SYSEX'),
      words: pinIn('', 'STRING'),
      reset: pinOut('', 'RESET'),
    };
    const arcade = await startStockFlow(board, stockFlow(nodes));
    const [button, knob, words] = ['button', 'knob', 'words'].map((id) => arcade.tap(id));
    board.turn(1, 300);
    await arcade.inject('led', 'on');
    await arcade.connected('led', 4000);
    await arcade.run(50);
    assert.deepEqual(
      ['B5', 'B0', 'D3'].map((pin) => board.state(pin)),
      ['High', 'Input', 'InputPullUp'],
    );

    const [relay, dimmer, arm] = ['B0', 'D6', 'D7'].map((pin) => board.record(pin));
    await arcade.inject('relay', 1);
    await arcade.inject('dimmer', 64);
    await arcade.inject('arm', 180, 80);
    assertNear(lastPulse(dimmer), 260, 8);
    assertNear(lastPulse(arm), 2400, 20);
    for (const isHigh of [true, false]) await arcade.run((board.setLevel('D2', isHigh), 20));
    board.turn(1, 302);
    // A read of an I2C device that is not there has the sketch complain with a string.
    await arcade.inject('command', [0x78, 0, 0]);
    await arcade.inject('command', [0x76, 0x48, 0x08, 1, 0]);
    await arcade.run(60);
    assert.deepEqual([button, knob].map(payloadsOf), [
      [0, 1, 0],
      [300, 302],
    ]);
    assert.deepEqual(payloadsOf(words), ['I2C: Too few bytes received']);

    for (const type of ['full', 'flows', 'nodes']) {
      await arcade.deploy(stockFlow({ ...nodes, relay: { ...nodes.relay, name: type } }), type);
      await arcade.run(100);
    }
    await arcade.deploy(stockFlow({ led: nodes.led, reset: nodes.reset }));
    await arcade.run(50);
    // This version makes every new output low, before the host can give it a level.
    assert.deepEqual(
      statesOf(relay).filter((state) => state !== 'InputPullUp'),
      ['Input', 'Low', 'High', 'Input'],
    );
    assert.equal(board.state('B5'), 'High');
    await arcade.inject('reset', true);
    assert.deepEqual([board.state('B5'), board.opens, arcade.complaints], ['Low', 1, []]);
  });

  it('is set again after a lost command and after an unplug', async () => {
    const board = new StandardBoard('uno');
    const arcade = await startStockFlow(board, stockFlow({ led: pinOut(13) }));
    await arcade.connected('led', 4000);
    await arcade.run(20);
    board.towardsBoard = () => [];
    await arcade.inject('led', 1);
    board.towardsBoard = (bytes) => bytes;
    await arcade.until(() => board.state('B5') === 'High', 500);

    board.unplug();
    await arcade.until(() => arcade.statuses.get('led').fill === 'red', 1000);
    board.plugIn();
    await arcade.connected('led', 4000);
    await arcade.run(1000);
    assert.deepEqual([board.state('B5'), arcade.complaints.length], ['High', 1]);
  });

  it('has the pins of its own report, on a Mega', async () => {
    const board = new StandardBoard('mega');
    const flows = stockFlow({
      far: pinOut(53),
      serial: pinOut(14),
      button: pinIn(22),
      first: pinIn(0, 'ANALOG'),
      last: pinIn('A15', 'ANALOG'),
      none: pinOut(70),
      dimmer: pinOut(30, 'PWM'),
      rival: pinOut(22),
    });
    const arcade = await startStockFlow(board, flows);
    const heard = ['button', 'first', 'last'].map((id) => arcade.tap(id));
    board.turn(0, 100);
    board.turn(15, 900);
    await arcade.inject('far', 1);
    await arcade.inject('serial', 1);
    await arcade.connected('far', 4000);
    await arcade.run(450);
    board.setLevel('A0', true);
    await arcade.run(50);
    assert.deepEqual([board.state('B0'), board.state('J1')], ['High', 'High']);
    assert.deepEqual(heard.map(payloadsOf), [[0, 1], [100], [900]]);
    assert.deepEqual(
      ['none', 'dimmer', 'rival'].map((id) => arcade.statuses.get(id).text),
      [
        'the board has no output pin "70"; use 2 to 69',
        'the board has no pwm pin "30"; use 2 to 13, 44 to 46',
        'pin 22 is also used by test > "button"',
      ],
    );
  });

  it("tells a game's nodes to flash it, and is driven again once they are gone", async () => {
    const board = new StandardBoard('uno');
    const led = pinOut(13);
    const arcade = await startStockFlow(board, stockFlow({ led }));
    await arcade.connected('led', 4000);
    await arcade.deploy(stockFlow({ led, fader: { type: 'pulse', pin: '9' } }), 'nodes');
    const advice = /runs StandardFirmata\.ino, not the arcade sketch; run "arcade flash"$/;
    await arcade.until(() => advice.test(arcade.statuses.get('fader').text), 500);

    await arcade.deploy(stockFlow({ led }), 'nodes');
    await arcade.connected('led', 1000);
    await arcade.inject('led', 1);
    assert.equal(board.state('B5'), 'High');
  });
});
