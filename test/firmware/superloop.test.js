import assert from 'node:assert/strict';
import fc from 'fast-check';
import { WAKE_UP_BYTES } from '../../dist/board/protocol.js';
import {
  ANALOG,
  ascii,
  INPUT,
  OUTPUT,
  pairs,
  pinMode,
  PULLUP,
  RegisterDevice,
  Sketch,
  sysex,
} from '../support/sketch.js';
import { BUTTONS, courseWiring, key, MATRIX_WIRING } from '../support/test-board.js';

const SMCR = 0x53;
const PWM_PINS = [3, 5, 6, 9, 10, 11];
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Every pass ends by setting the sleep mode. Keeps the most working cycles between two of those. */
function timePasses({ chip }) {
  const longest = { ms: 0 };
  let last;
  chip.cpu.writeHooks[SMCR] = () => {
    const worked = chip.cpu.cycles - chip.idleCycles;
    longest.ms = Math.max(longest.ms, (worked - (last ?? worked)) / 16_000);
    last = worked;
  };
  return longest;
}

describe("the sketch's loop", () => {
  it('takes under 1 ms a pass while a parallel LCD is started and drawn', () => {
    const pins = [12, 11, 5, 4, 3, 2];
    const sketch = new Sketch([{ kind: 'lcd', columns: 20, rows: 4, pins }]);
    const longest = timePasses(sketch.uno);
    const busy = [
      sysex(0x7a, 1, 0),
      ...range(14, 19).map((pin) => pinMode(pin, ANALOG)),
      ...[6, 9, 10].map((pin) => sysex(0x01, pin, ...pairs(100))),
    ];
    for (let offset = 0; offset < 4.1; offset += 0.17) {
      sketch.send(
        [[0xff], ...busy, sysex(0x04, 0, ...ascii('x'.repeat(66))), sysex(0x0d, 6, ...pins)],
        48 + offset,
      );
      for (let marks = 0; marks < 12; marks++) sketch.send([sysex(0x05, 1)], 1.5);
      sketch.send(
        [sysex(0x04, 0, ...ascii('y'.repeat(66))), sysex(0x05, 1), sysex(0x6b), sysex(0x06, 1)],
        60,
      );
      assert.match(sketch.text, /^y{20}/);
    }
    assert.ok(longest.ms < 1, `${longest.ms} ms`);
  });

  it('takes under 1 ms a pass with everything going on at once', () => {
    const sketch = new Sketch(courseWiring({ buttons: [2, 4, 7, 8] }));
    sketch.uno.bus.devices.set(0x48, new RegisterDevice());
    const longest = timePasses(sketch.uno);
    const busy = [
      sysex(0x07, 1),
      sysex(0x03, 1),
      sysex(0x78, 0, 0),
      sysex(0x7a, 1, 0),
      ...[2, 4, 7, 8].map((pin) => pinMode(pin, INPUT)),
      ...[12, 13].map((pin) => pinMode(pin, OUTPUT)),
      ...range(14, 17).map((pin) => pinMode(pin, ANALOG)),
      ...PWM_PINS.map((pin) => sysex(0x01, pin, ...pairs(100))),
      [0xd0, 1, 0xd1, 1, 0xd2, 1],
    ];
    const heavy = [
      [0xff],
      sysex(0x6b),
      sysex(0x69),
      sysex(0x79),
      sysex(0x05, 1),
      sysex(0x06, 1),
      sysex(0x07, 2),
      [0x91, 0x7f, 1],
      sysex(0x04, 0, ...ascii('y'.repeat(66))),
      sysex(0x76, 0x48, 0, ...pairs(...range(1, 32))),
      sysex(0x76, 0x48, 0x08, ...pairs(0, 32)),
      [...sysex(0x02, 1, 4, 0, 0), ...sysex(0x05, 1)],
    ];
    for (const [index, command] of heavy.entries()) {
      for (let offset = 0; offset < 4.1; offset += 0.17) {
        sketch.send(busy, 80);
        sketch.uno.turn(14, (offset * 200 + index * 50) % 1000);
        for (const pin of [2, 4, 7, 8]) sketch.flip(pin, offset, offset + 16);
        sketch.send(
          [
            sysex(
              0x04,
              0,
              ...ascii(
                String(index + offset)
                  .repeat(30)
                  .slice(0, 30),
              ),
            ),
          ],
          offset,
        );
        sketch.send([command], 40);
      }
    }
    assert.ok(longest.ms > 0.2 && longest.ms < 1, `the longest pass took ${longest.ms} ms`);
  });

  it('takes under 1 ms a pass while it scans 7x7 keys, plays its highest note and draws', () => {
    const { rows, columns } = MATRIX_WIRING[2];
    const sketch = new Sketch(MATRIX_WIRING);
    const longest = timePasses(sketch.uno);
    const modes = [
      ...[...rows, 17].map((pin) => pinMode(pin, OUTPUT)),
      ...columns.map((pin) => pinMode(pin, PULLUP)),
    ];
    sketch.send([sysex(0x03, 1), ...modes, [0xd0, 1, 0xd1, 1], sysex(0x08, 15, 7, ...rows, ...columns)], 100);
    for (let code = 0; code < 49; code++) {
      sketch.flip(key(code), code / 20, 20);
      const marks = Array(8).fill(sysex(0x05, 1));
      const replies = sketch.send(
        [sysex(0x0a, 17, ...pairs(8000, 50)), sysex(0x04, 0, ...Array(20).fill(65 + code)), ...marks],
        30,
      );
      assert.ok(
        replies.some(([, command]) => command === 0x08),
        `no scan for key ${code}`,
      );
    }
    assert.ok(longest.ms > 0.3 && longest.ms < 1, `the longest pass took ${longest.ms} ms`);
  });

  it('answers the handshake after any bytes at all', () => {
    const byte = fc.oneof(fc.nat(255), fc.nat(20), fc.constantFrom(0xf0, 0xf7, 0xf4, 0x76, 0x78, 0x6b));
    const property = fc.property(fc.array(byte, { maxLength: 400, size: 'max' }), (noise) => {
      const sketch = new Sketch();
      sketch.send([noise], 300);
      const replies = sketch.send([[...WAKE_UP_BYTES], sysex(0x79)], 100);
      assert.ok(replies.some(([status, command]) => status === 0xf0 && command === 0x79));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('drives no pin from a message that is cut short or too long', () => {
    const sketch = new Sketch([]);
    const whole = [pinMode(13, OUTPUT), sysex(0x01, 9, ...pairs(500))];
    for (const message of whole) {
      for (let length = 1; length < message.length; length++)
        sketch.send([message.slice(0, length), [...WAKE_UP_BYTES], [1, 1, 0xf7]]);
    }
    sketch.send([sysex(0x01, 9, ...Array(258).fill(3))], 200);
    for (const pin of [9, 13, ...BUTTONS]) assert.equal(sketch.uno.chip.drive(pin), 'floating');
    sketch.send(whole, 200);
    assert.deepEqual(
      [9, 13].map((pin) => typeof sketch.uno.chip.drive(pin)),
      ['number', 'number'],
    );
  });
});
