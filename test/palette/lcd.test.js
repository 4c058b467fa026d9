import assert from 'node:assert/strict';
import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00.js';
import { romCodeOf } from '../../dist/board/lcd-characters.js';
import { Arcade, edited } from '../support/arcade.js';
import { Sketch, RegisterDevice, ascii, sysex } from '../support/sketch.js';
import { smallFlow, startSmallFlow } from '../support/small-flow.js';
import { describeOnBoth, itHosted } from '../support/targets.js';
import { TestBoard } from '../support/test-board.js';

const SIZE = { kind: 'lcd', columns: 20, rows: 4 };
const ADDRESSES = [0x20, 0x38].flatMap((first) => [0, 1, 2, 3, 4, 5, 6, 7].map((jumpers) => first + jumpers));
const LCD = { lcd: { type: 'lcd', text: '{{payload}}' } };

/** Counts its reads too. */
class Bystander extends RegisterDevice {
  reads = 0;

  read() {
    this.reads++;
    return super.read();
  }
}

describe("the LCD's own characters", () => {
  it('reach the glass as their codes, with a backpack whose jumpers are set', async () => {
    const board = new TestBoard([{ ...SIZE, address: 0x20 }]);
    const arcade = await startSmallFlow(LCD, { board });
    await arcade.inject('lcd', { payload: '21.5°C äöüñµΩπ÷→←¥ｱé' }, 1000);
    const signs = [0xe1, 0xef, 0xf5, 0xee, 0xe4, 0xf4, 0xf7, 0xfd, 0x7e, 0x7f, 0x5c, 0xb1];
    assert.deepEqual(board.uno.lcd.glass.cells.slice(0, 20), [...ascii('21.5\xdfC '), ...signs, 0x65]);
    assert.equal(board.text, '21.5°C äöüñµΩπ÷→←¥ｱe');
    assert.equal(
      board.written.filter((byte) => byte === 0xff).length,
      1,
      'one reset, so no digest was wrong',
    );
  });

  it("have the right dots in the pages' font", () => {
    const dotsOf = (character) => [...fontA00.slice(romCodeOf(character) * 8).slice(0, 7)];
    assert.deepEqual(dotsOf('°'), [7, 5, 7, 0, 0, 0, 0]);
    assert.deepEqual(dotsOf('÷'), [0, 4, 0, 31, 0, 4, 0]);
    assert.deepEqual(dotsOf('ö'), [10, 0, 14, 17, 17, 17, 14]);
  });
});

describe('the search for a backpack', () => {
  it('finds it at each of the sixteen addresses', () => {
    for (const address of ADDRESSES) {
      const sketch = new Sketch([{ ...SIZE, address }]);
      assert.deepEqual(sketch.send([sysex(0x04, 0, ...ascii('here')), sysex(0x03, 1)], 130), [
        sysex(0x03, address),
      ]);
      assert.deepEqual([sketch.text, sketch.uno.lcd.controller.lostWrites], ['here', 0]);
    }
  });

  it('neither reads nor writes the devices that it is told of', () => {
    for (const address of [0x20, 0x38]) {
      const sketch = new Sketch([{ ...SIZE, address }]);
      const [others, device] = [ADDRESSES.filter((each) => each !== address), new Bystander()];
      for (const other of others) sketch.uno.bus.devices.set(other, device);
      assert.deepEqual(sketch.send([sysex(0x03, 1, others.length, ...others)], 130), [sysex(0x03, address)]);
      assert.deepEqual([device.reads, device.written], [0, []]);
    }
  });

  it('does not turn to another device when a wire of the backpack comes loose', () => {
    const [sketch, device] = [new Sketch([SIZE]), new Bystander()];
    sketch.uno.bus.devices.set(0x3c, device);
    sketch.startLcd();
    sketch.uno.bus.devices.delete(0x27);
    assert.deepEqual(sketch.run(1000), [sysex(0x03, 0)]);
    assert.deepEqual([device.reads, device.written], [0, []]);
  });
});

describeOnBoth("a backpack beside a device that the flow's i2c node names", () => {
  const SENSOR = { sensor: { type: 'i2c', address: '0x27', format: 'unsigned', length: 1, device: 'other' } };
  const flowWith = (nodes) =>
    edited(
      { start: { wires: [['lcd']] } },
      smallFlow({ lcd: { type: 'lcd', text: 'Hello' }, ...nodes }),
    ).filter(({ id }) => id !== 'catch');
  async function start(nodes) {
    const [board, device] = [new TestBoard([{ ...SIZE, address: 0x21 }]), new Bystander()];
    board.uno.bus.devices.set(0x27, device);
    return [await Arcade.start({ flows: flowWith(nodes), board }), device];
  }

  it('is found, and the device is neither read nor written', async () => {
    const [arcade, device] = await start(SENSOR);
    await arcade.shows('Hello', 1000);
    await arcade.run(1000);
    assert.deepEqual([device.reads, device.written, arcade.complaints], [0, [], []]);
  });

  itHosted('is found once a deploy of the changed nodes names the device', async () => {
    const [arcade, device] = await start({});
    await arcade.run(500);
    assert.equal(arcade.board.text, '');
    await arcade.deploy(flowWith(SENSOR), 'nodes');
    await arcade.shows('Hello', 1000);
    const { reads } = device;
    await arcade.run(1000);
    assert.equal(device.reads, reads);
  });
});
