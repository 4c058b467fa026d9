// Whatever a board sends, nothing throws, and all is well again once it talks sense.

import assert from 'node:assert/strict';
import { Bus } from '../../dist/board/bus.js';
import { pinOn } from '../../dist/board/capabilities.js';
import { ARCADE } from '../../dist/board/protocol.js';
import { checkOf } from '../../dist/board/reports.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { LONE_GAMES, untilHome, withTraveller } from '../soak/alone.js';
import { context } from '../support/arcade.js';
import { casesOf, FUZZ_SEED } from '../support/fuzz.js';
import { pinIn, pinOut, startStockFlow, stockFlow } from '../support/stock-flow.js';
import { TestBoard } from '../support/test-board.js';

const OUR_OWN_FAULT = /TypeError|RangeError|Cannot read|is not (a function|iterable)|undefined|NaN/;
const REPORTS = Object.entries({
  ...{ POWER: 1, LCD_SETUP: 1, LCD_RESTARTED: 1, HOST: 1, DECODER: 1 },
  ...{ MARK: 3, MARK_DRAWN: 3, ANALOG: 3, KEYPAD: 7, EXCHANGE: 7 },
});
const LINES = [
  ...[
    'pins 00ff3f0102030405ff',
    `cells 1 ${'x'.repeat(40)}`,
    'pot A0: 512',
    'countdown 8000',
    'asleep',
    'awake',
  ],
  ...['round', 'good', 'lost', 'over', 'playing', 'boom', 'constructor'].map((phase) => `phase ${phase}`),
  ...['score', 'number', 'level', 'turns', 'result', '__proto__'].flatMap((name) =>
    ['7', '"a"', '1e999', 'null', '[1,[2]]', '{"length":-1}'].map(
      (value) => `flow.${name}=${value}\r\nflow.`,
    ),
  ),
  ...['seed 12', 'round: asked 5, answered 5 in 300 of 8000 ms, won', 'score 3, level 1, place 1'],
  ...['kept as game 1', 'name: Ada', 'player 2 of 2', 'error: no', 'board 77', 'sketch 0123abcd of other'],
];

let random;
const pick = (items) => items[random(0, items.length - 1)];
const dataOf = (length) => Array.from({ length }, () => pick([0, 1, 127, random(0, 20), random(0, 127)]));
const noise = () => Array.from({ length: random(1, 12) }, () => random(0, 255));
const sysex = (...body) => [0xf0, ...body, 0xf7];
const checked = (body) => [...body, checkOf(body)];

function garbled(bytes) {
  const changed = [...bytes];
  for (let slips = random(0, 2); slips > 0; slips--)
    changed.splice(
      random(0, changed.length),
      random(0, 2),
      ...pick([[], noise(), Buffer.from('99999'), [0x2d]]),
    );
  return changed;
}

/** Returns a way to put bytes between those that the board sends. */
function interjector(arcade) {
  const { board } = arcade;
  const waiting = [];
  const deliver = board.deliver.bind(board);
  board.deliver = () => {
    for (const byte of waiting.splice(0)) board.uno.onTransmit(byte);
    deliver();
  };
  return (bytes) => (waiting.push(...bytes), arcade.run(random(1, 6)));
}

function assertNoFault(arcade) {
  assert.deepEqual(
    arcade.complaints.filter((text) => OUR_OWN_FAULT.test(text)),
    [],
  );
}

/** It answers what a greeting asks, with the pins that it is given. */
class PlainBoard extends TestBoard {
  newUno() {
    const say = (bytes) => bytes.forEach((byte) => this.uno.onTransmit(byte));
    const answers = {
      0xf9: () => [0xf9, 2, 5],
      0x79: () => sysex(0x79, 2, 5, ...[...Buffer.from('StandardFirmata')].flatMap((byte) => [byte, 0])),
      0x6b: () => sysex(0x6c, ...this.pins.flatMap(({ modes }) => [...modes, 0x7f])),
      0x69: () => sysex(0x6a, ...this.pins.map(({ channel }) => channel)),
    };
    const hear = (byte, at, bytes) =>
      (byte === 0xf9 || bytes[at - 1] === 0xf0) && byte !== this.ignoredQuery && say(answers[byte]?.() ?? []);
    return { cable: {}, runUntil: () => undefined, write: (bytes) => bytes.forEach(hear) };
  }
}

describe('fuzzed input from a board', function () {
  this.timeout(casesOf(120_000));
  beforeEach(() => void (random = seededRandom(FUZZ_SEED)));

  for (const [name, { start, ready, play }] of Object.entries(LONE_GAMES)) {
    it(`as reports with a right check and any content leaves ${name} fit to play`, async () => {
      const arcade = await start();
      const say = interjector(arcade);
      for (let each = 0; each < casesOf(400); each++) {
        const [kind, length] = pick(REPORTS);
        const report = random(0, 3)
          ? sysex(...checked([ARCADE[kind], ...dataOf(length + 2)]))
          : checked([ARCADE.PORT_REPORT | random(0, 15), ...dataOf(3)]);
        await say(random(0, 9) ? report : garbled(report));
      }
      await arcade.run(1500);
      assertNoFault(arcade);
      await arcade.deploy(arcade.flows);
      await arcade.shows(ready);
      await play(arcade, random);
    });

    it(`as lines of ${name} alone saves no game, and leaves its pages whole`, () =>
      withTraveller(name, async (arcade, board) => {
        await untilHome(arcade, name);
        const say = interjector(arcade);
        const page = () => context().boards.find(name).snapshot;
        const isShowable = (key, value) => {
          assert.ok(typeof value !== 'number' || Number.isFinite(value), `${key} is ${value}`);
          return value;
        };
        for (let each = 1; each <= casesOf(600); each++) {
          const game = `game ${each}: ${random(-9, 99)}, level 1, marks 1, rules 5, Al`;
          await say([13, 10, ...garbled(Buffer.from(random(0, 19) ? pick(LINES) : game)), 13, 10]);
          JSON.stringify([page(), context().feeds.snapshotOf('live', name)], isShowable);
          // Another game's name is believed until the next start.
          if (each % 100 === 0) board.cutPower();
          if (each % 100 === 0) await untilHome(arcade, name);
        }
        board.cutPower();
        await untilHome(arcade, name);
        assert.deepEqual([page().state, await arcade.scorekeeper.store.ask('gameCounts')], ['ready', []]);
        assert.deepEqual(
          arcade.log.filter(({ msg }) => msg instanceof Error && msg.name !== 'Error'),
          [],
        );
      }));
  }

  it("as plain Firmata's capabilities and messages gives the flow only values that a pin can have", async () => {
    const board = new PlainBoard([]);
    const usualPins = Array.from({ length: 20 }, (_, pin) => ({
      modes: [0, 1, 1, 1, 2, 10, 3, 8, 4, 14, 11, 1],
      channel: pin < 14 ? 0x7f : pin - 14,
    }));
    const oddPin = (pin) =>
      (random(0, 2) && usualPins[pin]) || {
        modes: dataOf(2 * random(0, 4)).map((byte) => byte % 127),
        channel: dataOf(1)[0],
      };
    board.pins = usualPins;
    const nodes = {
      ...{ led: pinOut(13), dimmer: pinOut(6, 'PWM'), arm: pinOut(7, 'SERVO'), far: pinOut(127) },
      ...{ button: pinIn(2), key: pinIn(3, 'PULLUP'), knob: pinIn(1, 'ANALOG'), words: pinIn('', 'STRING') },
    };
    const arcade = await startStockFlow(board, stockFlow(nodes));
    const [button, knob] = ['button', 'knob'].map((id) => arcade.tap(id));
    const say = interjector(arcade);
    const replug = (pins) => {
      board.unplug();
      board.pins = pins;
      board.plugIn();
      return arcade.time.run(2000, () => arcade.node('board').link.isUp);
    };
    for (let each = 0; each < casesOf(60); each++) {
      await replug(Array.from({ length: pick([0, 1, 20, 20, 70, 128, 140]) }, (_, pin) => oddPin(pin)));
      for (const id of ['led', 'dimmer', 'arm', 'far']) await arcade.inject(id, 1, 1);
      for (let messages = 0; messages < 100; messages++) {
        const command = pick([0x6a, 0x6c, 0x6e, 0x71, 0x77, 0x79, random(0, 127)]);
        const status = pick([0x90, 0xe1, 0xf9, 0x90 + random(0, 15), 0xe0 + random(0, 15)]);
        await say(garbled(random(0, 1) ? sysex(command, ...dataOf(random(0, 9))) : [status, ...dataOf(2)]));
      }
    }
    await replug(usualPins);
    await arcade.connected('knob', 4000);
    await say([0xe1, 44, 2]);
    assert.equal(knob.at(-1).payload, 300);
    assert.ok(knob.length > 5, `only ${knob.length} readings`);
    assert.ok(knob.every(({ payload }) => Number.isInteger(payload) && payload >= 0 && payload < 2 ** 14));
    assert.deepEqual(new Set(button.map(({ payload }) => payload)), new Set([0, 1]));
    assertNoFault(arcade);
  });

  for (const [name, fault] of Object.entries({
    'reports that do not fit together': { pins: [{ modes: [1], channel: 0x7f }] },
    'no answer to the capability query': { ignoredQuery: 0x6b },
    'no answer to the analog query': { ignoredQuery: 0x69 },
  })) {
    it(`as ${name} is named within 5 s, once, and the mended board is taken`, async () => {
      const sound = { pins: Array(14).fill({ modes: [1, 1], channel: 0x7f }), ignoredQuery: undefined };
      const board = Object.assign(new PlainBoard([]), sound, fault);
      const arcade = await startStockFlow(board, stockFlow({ led: pinOut(13) }));
      await arcade.run(4000);
      assert.match(arcade.statuses.get('led').text, /does not say which pins it has/);
      await arcade.run(10_000);
      assert.equal(arcade.log.filter(({ msg }) => /which pins/.test(msg)).length, 1);
      Object.assign(board, sound);
      await arcade.connected('led', 4000);
    });
  }

  it('as analog channels out of order, twice or missing still gives the right pin and advice', () => {
    const pinout = { modes: [[0], [2], [2], [2], [2], [2]], channels: [1, 5, 0, 1, 4, 4] };
    assert.equal(pinOn(pinout, 'A1', 'analog'), 3);
    assert.throws(() => pinOn(pinout, 'A2', 'analog'), /use A0 to A1, A4 to A5$/);
    assert.throws(() => pinOn({ ...pinout, channels: [] }, 'A2', 'analog'), /it has none$/);
  });

  it('as I2C replies ends each transfer once, with an error or as many bytes as it asked for', () => {
    let [token, timeOut] = [];
    const bus = new Bus({
      schedule: { clock: { nowMs: 0 }, alarm: (_, ring) => ((timeOut = ring), () => (timeOut = undefined)) },
      openChannel: { sysex: (_, sent) => (token = sent) },
    });
    const outcomes = new Set();
    for (let each = 0; each < casesOf(2000); each++) {
      const [readCount, ends] = [random(0, 32), []];
      bus.add({ address: 0x48, bytes: [0], readCount, end: (result) => ends.push(result) });
      for (let reports = 0; reports < 200; reports++) {
        const group = random(0, 200) ? random(0, 8) : ARCADE.EXCHANGE_FAILED;
        bus.onReport([random(0, 3) ? token : random(0, 127), group, ...dataOf(5)]);
        if (reports % 40 === 39) timeOut?.();
      }
      const [result, ...others] = ends;
      outcomes.add(result.constructor);
      assert.deepEqual(others, []);
      if (Array.isArray(result))
        assert.deepEqual([result.length, result], [readCount, [...Uint8Array.from(result)]]);
    }
    assert.deepEqual(outcomes, new Set([Array, Error]));
  });
});
