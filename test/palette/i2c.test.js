import assert from 'node:assert/strict';
import { MOST_WAITING } from '../../dist/board/bus.js';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { readSettings } from '../../dist/flow/definition.js';
import { i2cAddressesOn } from '../../dist/flow/i2c.js';
import definition from '../../dist/palette/i2c/definition.js';
import { Arcade, context } from '../support/arcade.js';
import { partsOf, problemsIn } from '../support/flow.js';
import { smallFlow, startSmallFlow } from '../support/small-flow.js';
import { describeAlone } from '../support/targets.js';
import { courseWiring, TestBoard } from '../support/test-board.js';

const ADDRESS = 0x68;
const EXCHANGE = 0x0f;
const i2c = (fields) => ({ type: 'i2c', address: '0x68', wires: [['sink']], ...fields });
const LCD = { type: 'lcd', text: '{{payload}}' };

/** A device with 256 registers, which counts up from the one that was named. It notes each transfer. */
class Memory {
  bytes = Uint8Array.from({ length: 256 }, (_, index) => 255 - index);
  writes = [];
  #pointer = 0;

  start(isWrite) {
    if (isWrite) this.writes.push([]);
  }

  write(byte) {
    if (this.writes.at(-1).push(byte) === 1) this.#pointer = byte;
    else this.bytes[this.#pointer++] = byte;
  }

  read() {
    return this.bytes[this.#pointer++];
  }
}

function boardWith(memory, parts) {
  const board = new TestBoard(parts);
  board.uno.bus.devices.set(ADDRESS, memory);
  return board;
}

async function start(nodes, parts) {
  const memory = new Memory();
  const arcade = await startSmallFlow(nodes, { board: boardWith(memory, parts) });
  const sent = arcade.tap('bus');
  return Object.assign(arcade, {
    memory,
    sent,
    payloads: () => sent.splice(0).map(({ payload }) => payload),
    errors: () => arcade.caught.splice(0).map(({ error }) => error.message),
  });
}

/** Changes one byte of the next exchange message on a way of the cable; `undefined` loses it. */
function damageOnce(place, change) {
  let [last, count] = [0, -1];
  return (bytes) =>
    bytes.flatMap((byte) => {
      if (count >= 0) count++;
      else if (last === 0xf0 && byte === EXCHANGE) count = 0;
      last = byte;
      return count === place ? (change(byte) ?? []) : byte;
    });
}

describe('an i2c node', () => {
  it('reads bytes, or a number of either sign and order', async () => {
    const forms = [
      [{ length: 32 }, Array.from({ length: 32 }, (_, index) => 0xef - index)],
      [{ length: 1, format: 'unsigned' }, 0xef],
      [{ length: 1, format: 'signed' }, -17],
      [{ length: 2, format: 'unsigned' }, 0xefee],
      [{ length: 2, format: 'signed', order: 'low' }, 0xeeef - 0x10000],
      [{ length: 3, format: 'signed', register: '0x90' }, 0x6f6e6d],
      [{ length: 4, format: 'unsigned', order: 'low' }, 0xecedeeef],
    ];
    const arcade = await start(
      Object.fromEntries(forms.map(([form], index) => [`n${index}`, i2c({ register: '16', ...form })])),
    );
    for (const [index, [, payload]] of forms.entries()) {
      const sent = arcade.tap(`n${index}`);
      await arcade.inject(`n${index}`, { topic: 'kept' }, 50);
      assert.deepEqual([sent.length, sent[0].payload, sent[0].topic], [1, payload, 'kept']);
    }
  });

  it('writes numbers, lists, buffers and texts, behind a register of 0 to 2 bytes', async () => {
    const write = (fields) => i2c({ action: 'write', register: '5', ...fields });
    const arcade = await start({
      bus: write({}),
      low: write({ format: 'signed', order: 'low' }),
      wide: write({ register: 'msg.at', registerLength: '2' }),
      bare: write({ register: '' }),
    });
    const full = Array.from({ length: 31 }, (_, index) => 120 + index);
    for (const payload of [[1, 255], Buffer.of(128), ' 0x01, 60H 0b11', 7, full])
      await arcade.inject('bus', { payload }, 30);
    await arcade.inject('low', { payload: -2 }, 20);
    await arcade.inject('wide', { payload: 9, at: '0x1234' }, 20);
    await arcade.inject('bare', { payload: 0xaa }, 20);
    assert.deepEqual(arcade.memory.writes, [
      ...[[1, 255], [128], [1, 0x60, 3], [7], full, [0xfe, 0xff]].map((bytes) => [5, ...bytes]),
      [0x12, 0x34, 9],
      [0xaa],
    ]);
    assert.deepEqual([arcade.sent.length, arcade.errors()], [5, []]);
  });

  it('refuses a payload that is no bytes, and writes nothing', async () => {
    const arcade = await start({ bus: i2c({ action: 'write' }) });
    for (const payload of [
      null,
      {},
      256,
      1.5,
      [1, -1],
      [null],
      'x'.repeat(1e7),
      Buffer.alloc(1e7),
      Array(32).fill(0),
    ]) {
      await arcade.inject('bus', { payload });
      assert.match(arcade.errors().join(), /"bus": .*msg\.payload (must be|has \d+ bytes, and 31 at most)/);
    }
    assert.deepEqual(arcade.memory.writes, []);
  });

  it('takes addresses as datasheets write them, and names a wrong field', () => {
    for (const address of ['0x48', ' 0X48 ', '48h', '48H', '72', 72])
      assert.deepEqual(i2cAddressesOn(flowOf(smallFlow({ bus: i2c({ address }) })), 'gmb'), [0x48]);
    for (const [fields, problem] of [
      [{ address: '' }, /Address: must be from 0x08 to 0x77/],
      [{ address: '0x90' }, /try 0x48/],
      [{ register: 'FF' }, /Register: must be a number such as 0x0F/],
      [{ register: '0x100' }, /Register: must be from 0 to 0xFF/],
      [{ format: 'signed', length: 5 }, /Length: a number has 4 bytes at most/],
    ])
      assert.throws(() => readSettings(definition, i2c({ arduino: 'board', ...fields })), problem);
    const pot = { type: 'arduino in', pin: '4', state: 'ANALOG' };
    const flows = smallFlow({ bus: i2c({}), pot }).filter(({ id }) => id !== 'screen');
    assert.match(problemsIn(flows).join(), /A4 is also used by the I2C bus/);
  });

  it('tells of a device that is missing or holds the bus, and reads it once it is back', async () => {
    const arcade = await start({ bus: i2c({}), out: i2c({ action: 'write' }) });
    const { bus } = arcade.board.uno;
    const mishaps = [() => bus.devices.delete(ADDRESS), () => (bus.isHeld = true)];
    for (const mishap of mishaps) {
      mishap();
      for (const id of ['bus', 'out']) {
        await arcade.inject(id, { payload: 1 }, 300);
        assert.match(arcade.errors().join(), /no I2C device answers at 0x68; check/);
      }
      bus.devices.set(ADDRESS, arcade.memory);
      bus.isHeld = false;
      await arcade.inject('bus', {}, 300);
      assert.deepEqual(arcade.payloads(), [[255, 254]]);
    }
  });

  it('waits out a board that stands still', async () => {
    const arcade = await start({ bus: i2c({}) });
    const { link } = context().boards.find('gmb');
    link.schedule.hold();
    link.setStopped(true);
    await arcade.inject('bus', {}, 2000);
    assert.deepEqual(arcade.memory.writes, []);
    link.setStopped(false);
    link.schedule.release();
    await arcade.run(200);
    assert.deepEqual([arcade.payloads(), arcade.errors()], [[[255, 254]], []]);
  });

  it('waits for a board that is starting', async () => {
    const flows = smallFlow({ bus: i2c({}) });
    const arcade = await Arcade.start({ flows, board: boardWith(new Memory()) });
    const sent = arcade.tap('bus');
    arcade.node('bus').receive({});
    await arcade.run(200);
    assert.deepEqual([sent.map(({ payload }) => payload), arcade.complaints], [[[255, 254]], []]);
  });

  it('gives an error for each message when the board resets in mid-read, sleeps or is away', async () => {
    const button = { type: 'arduino in', pin: '2', state: 'INPUT' };
    const arcade = await start({ bus: i2c({ length: 32 }), nap: { type: 'sleep' }, button });
    const assertErrors = (count, pattern) => {
      const errors = arcade.errors();
      assert.deepEqual([errors.length, arcade.payloads()], [count, []]);
      for (const error of errors) assert.match(error, pattern);
    };
    arcade.node('bus').receive({});
    await arcade.inject('bus', {}, 10);
    arcade.board.uno.reset();
    await arcade.run(1000);
    assertErrors(2, /the board has restarted/);

    await arcade.inject('nap', {}, 300);
    await arcade.inject('bus');
    assertErrors(1, /the board is asleep/);
    arcade.node('nap').receive({ reset: true });
    await arcade.inject('bus', {}, 200);
    assert.equal(arcade.payloads()[0].length, 32);

    await arcade.inject('bus', {}, 3);
    arcade.board.unplug();
    await arcade.inject('bus', {}, 500);
    assertErrors(2, /unplugged/);
  });

  for (const way of ['towardsBoard', 'towardsHost'])
    it(`writes once and reads right when a byte is damaged ${way}`, async () => {
      const arcade = await start({ bus: i2c({ length: 6 }), out: i2c({ action: 'write' }) });
      let value = 0;
      for (const change of [() => undefined, (byte) => byte ^ 1, () => 0xf7])
        for (let place = 0; place < 12; place++) {
          for (const id of ['out', 'bus']) {
            const sent = arcade.tap(id);
            arcade.board[way] = damageOnce(place, change);
            await arcade.inject(id, { payload: [value, 200] }, 1);
            await arcade.until(() => sent.length > 0, 1000);
            if (id === 'bus') assert.deepEqual(sent[0].payload, [value, 200, 253, 252, 251, 250]);
          }
          assert.deepEqual(arcade.memory.writes.splice(0), [[0, value++, 200], [0]]);
        }
      assert.deepEqual(arcade.errors(), []);
    });

  for (const [cause, reset, error] of [
    [
      'the link',
      (arcade) => arcade.inject('reset', { payload: 1 }, 1),
      /may or may not have got this message/,
    ],
    ['a fault that is heard of late', ({ board }) => board.uno.reset(), /the board has restarted/],
  ])
    it(`writes once, and gives an error, if the answer is lost and ${cause} resets the sketch`, async () => {
      const arcade = await start({
        bus: i2c({ action: 'write' }),
        reset: { type: 'arduino out', pin: '', state: 'RESET' },
      });
      const heldBack = [];
      arcade.board.towardsHost = () => [];
      await arcade.inject('bus', { payload: [1, 2] }, 15);
      arcade.board.towardsHost = (bytes) => (heldBack.push(...bytes), []);
      await reset(arcade);
      await arcade.run(200);
      arcade.board.towardsHost = (bytes) => [...heldBack.splice(0), ...bytes];
      await arcade.run(1000);
      assert.deepEqual([arcade.memory.writes, arcade.payloads()], [[[0, 1, 2]], []]);
      assert.match(arcade.errors().join(), error);
      await arcade.inject('bus', { payload: [3, 4] }, 100);
      assert.deepEqual([arcade.memory.writes.length, arcade.errors()], [2, []]);
    });

  it('gives up on a line that damages every answer', async () => {
    const arcade = await start({ bus: i2c({}) });
    let last;
    arcade.board.towardsHost = (bytes) =>
      bytes.map((byte) => {
        const isKind = last === 0xf0 && byte === EXCHANGE;
        last = byte;
        return isKind ? byte - 1 : byte;
      });
    await arcade.inject('bus', {}, 700);
    assert.match(arcade.errors().join(), /no whole answer came from the board in 5 tries/);
    assert.deepEqual([arcade.payloads(), arcade.memory.writes.length], [[], 1]);
  });

  it('keeps the order in a flood, refuses what does not fit, and lets the LCD draw', async () => {
    const arcade = await start({ bus: i2c({ register: 'msg.at', length: 1, format: 'unsigned' }), lcd: LCD });
    for (let at = 0; at < 200; at++) arcade.node('bus').receive({ at });
    await arcade.inject('lcd', { payload: 'Both at once' }, 100);
    assert.deepEqual([arcade.board.text, arcade.sent.length < MOST_WAITING], ['Both at once', true]);
    await arcade.run(700);
    assert.deepEqual(
      arcade.payloads(),
      Array.from({ length: MOST_WAITING }, (_, at) => 255 - at),
    );
    const errors = arcade.errors();
    assert.equal(errors.length, 200 - MOST_WAITING);
    assert.match(errors[0], /64 messages wait for the I2C bus/);
  });

  it('mixes no bytes with an LCD that is starting or redrawn all the time', async () => {
    const arcade = await start({ bus: i2c({ action: 'write' }), lcd: LCD });
    const written = [];
    for (let turn = 0; turn < 80; turn++) {
      if (turn % 20 === 0) arcade.board.cutLcdPower();
      arcade.node('lcd').receive({ payload: String(turn % 10).repeat(80) });
      const payload = Array(20).fill(turn);
      written.push([0, ...payload]);
      await arcade.inject('bus', { payload }, 15 + (turn % 7));
    }
    await arcade.shows(/^(9{20}\n?){4}$/, 2000);
    assert.deepEqual([arcade.memory.writes, arcade.errors()], [written, []]);
  });

  it('drops what waits at a deploy, and leaves A4 free for another use', async () => {
    const noLcd = (nodes) => smallFlow(nodes).filter(({ id }) => id !== 'screen');
    const memory = new Memory();
    const arcade = await Arcade.start({ flows: noLcd({ bus: i2c({}) }), board: boardWith(memory, []) });
    await arcade.run(150);
    for (let count = 0; count < 20; count++) arcade.node('bus').receive({});
    await arcade.run(20);
    const done = memory.writes.length;
    await arcade.deploy(noLcd({ led: { type: 'arduino out', pin: '18', state: 'OUTPUT' } }));
    await arcade.run(50);
    arcade.node('led').receive({ payload: 1 });
    await arcade.run(300);
    assert.ok(done > 0 && memory.writes.length <= done + 1);
    const TWCR = 0xbc;
    assert.deepEqual(
      [arcade.board.brightness(18), arcade.board.uno.chip.cpu.data[TWCR] & 4, arcade.complaints],
      [1, 0, []],
    );
  });
});

describe('the emulated LM75', () => {
  it('has the registers of its datasheet, and keeps its last reading in shutdown', async () => {
    const sensor = (fields) => i2c({ address: '0x49', register: 'msg.at', ...fields });
    const nodes = { bus: sensor({}), out: sensor({ action: 'write' }), again: sensor({ register: '' }) };
    const arcade = await start(nodes, partsOf(smallFlow(nodes), 'gmb'));
    const lm75 = arcade.board.uno.models.at('i2c 73');
    const read = async (at) => (await arcade.inject('bus', { at }, 20), arcade.payloads()[0]);
    const write = (at, ...payload) => arcade.inject('out', { at, payload }, 20);
    assert.deepEqual(
      [await read(2), await read(3)],
      [
        [0x4b, 0],
        [0x50, 0],
      ],
    );
    await write(3, 30, 0xff);
    const unpointed = arcade.tap('again');
    await arcade.inject('again', {}, 20);
    assert.deepEqual(unpointed[0].payload, [30, 0x80]);
    lm75.set(-0.4);
    await write(0, 1, 2);
    await write(1, 1);
    lm75.set(1e9);
    assert.deepEqual(await read(0), [0xff, 0x80]);
    await write(1, 0);
    assert.deepEqual(await read(0), [125, 0]);
  });

  it('is not there at another address, or for another device', async () => {
    const nodes = { bus: i2c({ address: '0x50' }), adc: i2c({ address: '0x48', device: 'other' }) };
    const arcade = await start(nodes, partsOf(smallFlow(nodes), 'gmb'));
    for (const id of Object.keys(nodes)) await arcade.inject(id, {}, 20);
    assert.match(arcade.errors().join(), /answers at 0x50.*answers at 0x48/);
  });
});

function readOnPress(read) {
  return smallFlow({
    begin: { type: 'on phase', phase: 'first', wires: [['ready']] },
    ready: { ...LCD, text: 'Ready', wires: [[]] },
    button: { type: 'arduino in', pin: '2', state: 'INPUT', wires: [['press']] },
    press: { type: 'button press', wires: [['value']] },
    value: {
      type: 'change',
      rules: [{ t: 'set', p: 'payload', pt: 'msg', to: '-300', tot: 'num' }],
      wires: [['out']],
    },
    out: i2c({ action: 'write', register: '0x10', format: 'signed', order: 'low', wires: [['bus']] }),
    bus: i2c({ register: '0x10', wires: [['lcd']], ...read }),
    lcd: { ...LCD, wires: [[]] },
  }).filter(({ id }) => !['catch', 'sink', 'start'].includes(id));
}

function onEitherTarget() {
  for (const [read, shown] of [
    [{ format: 'signed', order: 'low' }, '-300'],
    [{ format: 'unsigned', length: 3 }, String(0xd4feed)],
  ])
    it(`writes a number, shows ${shown}, and tells of a missing device`, async () => {
      const memory = new Memory();
      const arcade = await Arcade.start({
        flows: readOnPress(read),
        board: boardWith(memory, courseWiring()),
      });
      await arcade.shows('Ready');
      arcade.board.flip(2, 50, 80);
      await arcade.shows(shown, 500);
      assert.deepEqual([memory.writes, arcade.complaints], [[[0x10, 0xd4, 0xfe], [0x10]], []]);
      arcade.board.uno.bus.devices.delete(ADDRESS);
      arcade.board.flip(2, 200, 230);
      await arcade.run(400);
      assert.match(arcade.complaints.join(), /no I2C device answers at 0x68/);
    });
}

describe('an i2c node in a game', onEitherTarget);
describeAlone('an i2c node in a game', onEitherTarget);

describe('an i2c node that is compiled', () => {
  it('says what to choose in place of a list', () => {
    assert.throws(
      () => compileSketch(flowOf(readOnPress({})), 'gmb'),
      /"bus".*choose a number as its Payload/,
    );
  });
});
