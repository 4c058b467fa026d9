// What the stock nodes do on the arcade's own sketch.

import assert from 'node:assert/strict';
import { assertNear } from '../support/arcade.js';
import { ascii, pairs, sysex } from '../support/sketch.js';
import { payloadsOf, pinIn, pinOut, startStockFlow, stockFlow } from '../support/stock-flow.js';
import { describeAlone } from '../support/targets.js';
import { press, set, startTinyGame } from '../support/tiny-game.js';
import { POT, TestBoard } from '../support/test-board.js';

async function start(nodes, boardFields) {
  const arcade = await startStockFlow(new TestBoard([]), stockFlow(nodes, boardFields));
  await arcade.connected(Object.keys(nodes)[0], 500);
  return arcade;
}

/** Every way in which the pin is driven, however briefly. */
function record({ board: { uno } }, pin) {
  const drives = [uno.chip.drive(pin)];
  const { cpu } = uno.chip;
  const tick = cpu.tick.bind(cpu);
  cpu.tick = () => {
    if (uno.chip.drive(pin) !== drives.at(-1)) drives.push(uno.chip.drive(pin));
    tick();
  };
  return drives;
}

describe('a relay that closes on low', () => {
  for (const [type, pin, high] of [
    ['OUTPUT', 8, 1],
    ['PWM', 9, 255],
  ]) {
    it(`as ${type} is not driven before its value, by a deploy, in sleep, or when it is let go`, async () => {
      const nodes = {
        relay: pinOut(pin, type),
        neighbour: pinOut(12),
        button: pinIn(2),
        nap: { type: 'sleep' },
      };
      const arcade = await startStockFlow(new TestBoard([]), stockFlow(nodes));
      const drives = record(arcade, pin);
      await arcade.connected('relay', 500);
      await arcade.inject('neighbour', 0, 500);
      await arcade.inject('relay', high);
      for (const deploy of ['full', 'flows', 'nodes']) {
        await arcade.deploy(stockFlow({ ...nodes, relay: { ...nodes.relay, name: deploy } }), deploy);
        await arcade.run(500);
      }
      assert.deepEqual(drives.splice(0, 3, 1), ['floating', 'pullup', 1]);
      assert.deepEqual(drives, [1]);

      await arcade.inject('nap', '', 200);
      assert.ok(arcade.board.isPoweredDown);
      arcade.node('nap').receive({ reset: true });
      await arcade.until(() => drives.at(-1) === 1, 100);
      await arcade.deploy(stockFlow({ neighbour: nodes.neighbour }));
      await arcade.run(50);
      assert.deepEqual([drives.includes(0), drives.at(-1), arcade.complaints], [false, 'floating', []]);
    });
  }

  it('floats when the host goes, and gets its first value even if that was lost on the line', async () => {
    const arcade = await start({ relay: pinOut(8) });
    const drives = record(arcade, 8);
    arcade.board.towardsBoard = (bytes) => (bytes[0] === 0x91 ? [] : bytes);
    await arcade.inject('relay', 0);
    arcade.board.towardsBoard = (bytes) => bytes;
    await arcade.until(() => drives.at(-1) === 0, 500);
    await arcade.inject('relay', 1);
    await arcade.time.stall(6000);
    assert.deepEqual(
      drives.filter((drive) => drive !== 'pullup'),
      ['floating', 0, 1, 'floating'],
    );
  });
});

describeAlone('a relay that closes on low', () => {
  it('is not driven before its value, or low in sleep', async () => {
    const arcade = await startTinyGame(
      [press('first', 1), set('flow.level', 1), pinOut(8)],
      [press('first', 2), { type: 'sleep' }],
    );
    const drives = record(arcade, 8);
    for (const button of [1, 2, 3]) await arcade.push(button, 300);
    assert.deepEqual([drives.includes(0), drives[0], drives.at(-1)], [false, 'floating', 1]);
    assert.ok(drives.lastIndexOf('floating') > drives.indexOf(1));
  });
});

describe('the stock nodes', () => {
  it('drive one pin together, if they agree on its type', async () => {
    const nodes = { on: pinOut(9), off: pinOut('D9') };
    const arcade = await start(nodes);
    const seen = [];
    for (const [id, payload] of Object.entries({ on: 1, off: 0 })) {
      await arcade.inject(id, payload);
      seen.push(arcade.board.brightness(9));
    }
    await arcade.inject('on', 1);
    await arcade.deploy(stockFlow({ off: nodes.off, dim: pinOut(9, 'PWM') }), 'nodes');
    await arcade.run(50);
    assert.deepEqual([...seen, arcade.board.brightness(9)], [1, 0, 1]);
    assert.equal(arcade.statuses.get('dim').text, 'D9 is also used by test > "off"');
  });

  it('send strings and sysex, also those that come before the board is there', async () => {
    const nodes = { words: pinOut('', 'STRING'), command: pinOut('', 'SYSEX'), heard: pinIn('', 'STRING') };
    const arcade = await startStockFlow(new TestBoard([]), stockFlow(nodes));
    await arcade.inject('words', 'reset é', 0);
    await arcade.inject('command', Buffer.from([0x6d, 13]), 500);
    const written = arcade.board.written.join();
    assert.ok(
      written.includes([sysex(0x71, ...pairs(...ascii('reset '), 0xc3, 0xa9, 0)), sysex(0x6d, 13)].join()),
    );
    assert.deepEqual([arcade.complaints, arcade.statuses.get('heard').fill], [[], 'green']);
  });

  it('refuse what a string or sysex cannot be, and a flood', async () => {
    const arcade = await start({ words: pinOut('', 'STRING'), command: pinOut('', 'SYSEX') });
    const caught = arcade.tap('catch');
    const errorOf = async (id, payload) => (await arcade.inject(id, payload, 0), caught.pop()?.error.message);
    for (const payload of [[], [0x6d, 200], 'text', null, Buffer.alloc(1e7)])
      assert.match(
        await errorOf('command', payload),
        /"command": msg.payload must be a list of 1 to 500 numbers/,
      );
    assert.match(await errorOf('command', [0x07, 2]), /the arcade sketch's own/);
    for (const payload of [null, {}, 'é'.repeat(126)])
      assert.match(await errorOf('words', payload), /must be a text of 250 bytes at most/);

    for (let count = 0; count < 150; count++) await arcade.inject('words', 'x'.repeat(20), 0);
    assert.match(caught.at(-1).error.message, /100 messages are waiting/);
    await arcade.run(2000);
    const sent = arcade.board.written.join().split('240,113,').length - 1;
    assert.deepEqual([sent + caught.length, arcade.complaints], [150, []]);
  });

  it('reset the board as version 1.x does, and go on working', async () => {
    const arcade = await start({ led: pinOut(13), dim: pinOut(9, 'PWM'), reset: pinOut('', 'RESET') });
    const levels = () => [13, 9].map((pin) => arcade.board.uno.chip.drive(pin));
    for (const [id, payload] of [
      ['reset', true],
      ['reset', 1],
      ['led', ' Reset'],
    ]) {
      await arcade.inject('led', 1);
      await arcade.inject('dim', 255);
      await arcade.inject('reset', false);
      assert.deepEqual(levels(), [1, 1]);
      await arcade.inject(id, payload);
      assert.deepEqual(levels(), [0, 0]);
    }
    assert.deepEqual(arcade.complaints, []);
  });
});

describe('an analog input', () => {
  it('sends a small step once it has lasted, with jitter or without', async () => {
    const arcade = await start({ knob: pinIn(0, 'ANALOG') });
    const sent = arcade.tap('knob');
    for (const [counts, jitter] of [
      [500, 0],
      [504, 0],
      [503, 0],
      [500, 1],
      [500, 2],
    ]) {
      for (let step = 0; step < 150; step++) {
        arcade.board.uno.turn(POT, counts + jitter * ((step % 3) - 1));
        await arcade.run(7);
      }
    }
    assert.deepEqual(payloadsOf(sent), [500, 504, 503, 500]);
  });

  it('keeps the sampling interval of its board node, until a node sets another', async () => {
    const nodes = { knob: pinIn(0, 'ANALOG'), pace: pinOut('', 'INTERVAL') };
    const arcade = await start(nodes, { samplingInt: ' 1000 ' });
    const sent = arcade.tap('knob');
    let counts = 0;
    const valuesIn = async (ms) => {
      for (let step = 0; step < ms; step += 5)
        await arcade.run((arcade.board.uno.turn(POT, (counts = (counts + 7) % 1000)), 5));
      return sent.splice(0).length;
    };
    assert.equal(await valuesIn(3500), 3);
    await arcade.inject('pace', 100, 600);
    sent.length = 0;
    assertNear(await valuesIn(1000), 10, 1);
    await arcade.run(120);
    assert.equal(sent.at(-1).payload, counts);
    await arcade.inject('pace', '10', 200);
    assertNear(await valuesIn(500), 50, 3);

    await arcade.deploy(stockFlow(nodes, { samplingInt: 'fast' }));
    assert.match(
      arcade.statuses.get('knob').text,
      /sampling interval must be a whole number from 10 to 65535/,
    );
  });
});
