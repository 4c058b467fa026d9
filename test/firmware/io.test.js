import assert from 'node:assert/strict';
import { assertNear } from '../support/arcade.js';
import {
  ANALOG,
  ascii,
  INPUT,
  OUTPUT,
  pairs,
  pinMode,
  PULLUP,
  PWM,
  Sketch,
  sysex,
} from '../support/sketch.js';
import { BUTTONS, courseWiring, POT } from '../support/test-board.js';

const REPORT_PORT_0 = [0xd0, 1];
const port0 = (bits) => [0x90, bits & 0x7f, bits >> 7];

function withButtons(mode = INPUT) {
  const sketch = new Sketch(courseWiring({ pullUp: mode === PULLUP }));
  sketch.first = sketch.send([...BUTTONS.map((pin) => pinMode(pin, mode)), REPORT_PORT_0]);
  return sketch;
}

describe('the sketch', () => {
  describe('at boot', () => {
    it('announces its version and name', () => {
      assert.deepEqual(new Sketch().greeting, [
        [0xf9, 2, 5],
        sysex(0x07, 0),
        sysex(0x79, 2, 1, ...pairs(...ascii('arcade'))),
      ]);
    });

    it("runs its serial line at 58,824 baud, as an UNO's USB chip does", () => {
      const { cyclesPerFrame } = new Sketch().uno.chip.usart;
      assert.equal(Math.round(16e6 / (cyclesPerFrame / 10)), 58_824);
    });

    it('drives no pin and leaves the LCD alone', () => {
      const sketch = new Sketch(courseWiring(), 0);
      for (const pin of BUTTONS) sketch.uno.setContact(pin, true);
      sketch.run(500);
      for (let pin = 2; pin < 20; pin++) assert.equal(sketch.uno.chip.drive(pin), 'floating');
      assert.deepEqual([sketch.shorts, sketch.uno.lcd.read()], [[], 0xff]);
    });

    it('idles in SLEEP for over 95% of the time', () => {
      const sketch = withButtons();
      sketch.send([sysex(0x01, 9, ...pairs(2000)), [0xc0, 1]], 2000);
      assert.ok(sketch.uno.chip.idleCycles / sketch.uno.chip.cycles > 0.95);
    });
  });

  describe('outputs', () => {
    it('follow port and pin messages, on every free pin', () => {
      const sketch = new Sketch([]);
      for (let pin = 2; pin < 20; pin++) {
        sketch.send([pinMode(pin, OUTPUT), [0x90 | (pin >> 3), ...pairs(1 << (pin & 7))]]);
        assert.equal(sketch.uno.chip.drive(pin), 1, `pin ${pin}`);
        sketch.send([[0xf5, pin, 0]]);
        assert.equal(sketch.uno.chip.drive(pin), 0, `pin ${pin}`);
      }
    });

    it('give PWM on the six pins that have it, and on no other', () => {
      const sketch = new Sketch([]);
      for (let pin = 2; pin < 16; pin++) {
        sketch.send([pinMode(pin, PWM), [0xe0 | pin, ...pairs(64)]]);
        if ([3, 5, 6, 9, 10, 11].includes(pin)) assertNear(sketch.brightness(pin), 0.25, 0.005);
        else assert.equal(sketch.uno.chip.drive(pin), 'floating');
      }
      sketch.send([sysex(0x6f, 9, ...pairs(255))]);
      assert.equal(sketch.brightness(9), 1);
    });

    it('start low, also after a pull-up', () => {
      const sketch = new Sketch([]);
      sketch.send([pinMode(7, PULLUP), pinMode(7, OUTPUT)]);
      assert.equal(sketch.uno.chip.drive(7), 0);
    });

    it('tell their state, and are inputs again after a reset', () => {
      const sketch = new Sketch([]);
      sketch.send([pinMode(9, PWM), [0xe9, ...pairs(200)], sysex(0x01, 10, ...pairs(500))]);
      assert.deepEqual(sketch.send([sysex(0x6d, 9)]), [sysex(0x6e, 9, PWM, ...pairs(200))]);
      assert.deepEqual(sketch.send([[0xff], sysex(0x6d, 9)], 100), [sysex(0x6e, 9, INPUT, 0, 0)]);
      assert.deepEqual([sketch.uno.chip.drive(9), sketch.uno.chip.drive(10)], ['floating', 'floating']);
    });

    it('leave a pull-up on the same port as it is', () => {
      const sketch = withButtons(PULLUP);
      sketch.send([pinMode(7, OUTPUT), port0(0x80), port0(0)]);
      assert.equal(sketch.uno.chip.drive(2), 'pullup');
    });
  });

  describe('digital inputs', () => {
    it('are reported when enabled, with or without pull-ups', () => {
      assert.deepEqual(withButtons().first, [port0(0)]);
      assert.deepEqual(withButtons(PULLUP).first, [port0(0b111100)]);
    });

    it('are reported on the leading edge, within 0.2 ms plus the wire', () => {
      const sketch = withButtons();
      const pressedAtMs = sketch.uno.nowMs + 3.3;
      sketch.flip(3, 3.3);
      const [report] = sketch.run(10);
      assert.deepEqual(report, port0(0b1000));
      assert.ok(report.atMs - pressedAtMs < 3 * 0.174 + 0.2, `${report.atMs - pressedAtMs} ms`);
    });

    const taps = {
      'contacts that bounce for 10 ms': [0, 0.3, 1, 2.5, 4, 6, 8, 9.5, 10, 80, 81, 83, 85, 88, 89, 90],
      'a tap of 5 ms': [0, 5],
      'a tap of 0.3 ms': [0, 0.3],
      'a short tap that bounces at both ends': [0, 2, 4, 8, 10, 13, 16, 18, 21, 23],
    };
    for (const [title, times] of Object.entries(taps)) {
      it(`give one press for ${title}`, () => {
        const sketch = withButtons();
        sketch.flip(2, ...times);
        assert.deepEqual(sketch.run(200), [port0(0b100), port0(0)]);
      });
    }

    it('are debounced each on its own', () => {
      const sketch = withButtons();
      BUTTONS.forEach((pin, index) => sketch.flip(pin, index * 2));
      assert.deepEqual(sketch.run(10), [0b100, 0b1100, 0b11100, 0b111100].map(port0));
    });

    it('work on the analog pins too', () => {
      const sketch = new Sketch(courseWiring({ buttons: [8, 15, 17] }));
      sketch.send([pinMode(8, INPUT), pinMode(15, INPUT), pinMode(17, INPUT), [0xd1, 1], [0xd2, 1]]);
      for (const pin of [8, 15, 17]) sketch.flip(pin, pin);
      assert.deepEqual(sketch.run(30), [
        [0x91, 1, 0],
        [0x91, 1, 1],
        [0x92, 2, 0],
      ]);
    });
  });

  describe('analog inputs', () => {
    const readingsAt = (sketch, ...counts) =>
      counts.flatMap((value) => {
        sketch.uno.turn(POT, value);
        return sketch.run(25).map(([, low, high]) => low | (high << 7));
      });

    it('keep quiet through a jitter of 2 counts either way, and reach both ends', () => {
      const sketch = new Sketch();
      sketch.uno.turn(POT, 510);
      assert.deepEqual(sketch.send([[0xc0, 1]]), [[0xe0, ...pairs(510)]]);
      assert.deepEqual(readingsAt(sketch, 514, 510, 513, 511, 514), []);
      assert.deepEqual(readingsAt(sketch, 515, 1021, 1023, 1021, 1023, 2, 0, 2), [515, 1021, 1023, 2, 0]);
      assert.deepEqual(sketch.send([sysex(0x6d, POT)]), [sysex(0x6e, POT, ANALOG, 0, 0)]);
    });

    it("include a Nano's A6 and A7", () => {
      const sketch = new Sketch();
      sketch.uno.turn(20, 300);
      sketch.uno.turn(21, 900);
      assert.deepEqual(
        sketch.send([
          [0xc6, 1],
          [0xc7, 1],
        ]),
        [
          [0xe6, ...pairs(300)],
          [0xe7, ...pairs(900)],
        ],
      );
    });

    it('are all sent to a client that asks for an interval, even while the pot stands still', () => {
      const sketch = new Sketch();
      sketch.send([sysex(0x7a, ...pairs(100)), pinMode(POT, ANALOG)]);
      assert.deepEqual(readingsAt(sketch, ...Array(400).fill(321)), Array(100).fill(321));
    });

    it('are sampled at the interval asked for, until reporting is turned off', () => {
      const sketch = new Sketch();
      sketch.send([sysex(0x7a, ...pairs(100)), pinMode(POT, ANALOG)]);
      const ramp = Array.from({ length: 40 }, (_, step) => 10 + step * 20);
      assert.equal(readingsAt(sketch, ...ramp).length, 10);
      sketch.send([[0xc0, 0]]);
      assert.deepEqual(readingsAt(sketch, ...ramp), []);
    });
  });

  describe('a pulse', () => {
    it('follows a triangle corrected with a gamma of 2.2, in small steps', () => {
      const sketch = new Sketch([]);
      sketch.send([sysex(0x01, 9, ...pairs(2000))], 0);
      let previous = 0;
      for (let ms = 1; ms <= 4000; ms++) {
        sketch.run(1);
        const lightness = 1 - Math.abs((ms % 2000) / 1000 - 1);
        assertNear(sketch.brightness(9), lightness ** 2.2, 0.03, `duty at ${ms} ms`);
        assertNear(sketch.brightness(9), previous, 0.02, `step at ${ms} ms`);
        previous = sketch.brightness(9);
      }
    });

    it('ends with a PWM value, and leaves other pulses running', () => {
      const sketch = new Sketch([]);
      sketch.send([sysex(0x01, 9, ...pairs(400)), sysex(0x01, 3, ...pairs(400))], 100);
      sketch.send([[0xe9, 0, 0]], 100);
      assert.equal(sketch.brightness(9), 0);
      assert.ok(sketch.brightness(3) > 0.9);
    });
  });
});
