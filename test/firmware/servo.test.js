import assert from 'node:assert/strict';
import { assertNear } from '../support/arcade.js';
import { pulsesOn } from '../support/servo.js';
import { OUTPUT, pairs, pinMode, PWM, Sketch, sysex } from '../support/sketch.js';

const SERVO = 4;
const UNUSED = 0x7f;
const write = (pin, value) => sysex(0x6f, pin, ...pairs(value));
const servo = (pin) => ({ kind: 'servo', pin, label: 'arm' });

describe("the sketch's servos", () => {
  it("have no pulse before their first angle, and then the Servo library's, 50 times a second", () => {
    const sketch = new Sketch([servo(9)]);
    const pulses = pulsesOn(sketch, 9);
    sketch.send([pinMode(9, SERVO)], 100);
    assert.deepEqual(
      [pulses, sketch.uno.chip.drive(9), sketch.uno.view.states[9]],
      [[], 'floating', undefined],
    );
    for (const [value, us, angle] of [
      [0, 544, 0],
      [90, 1472, 90],
      [180, 2400, 180],
      [300, 2400, 180],
      [1000, 1000, 44],
      [9000, 2400, 180],
    ]) {
      sketch.send([[0xe9, ...pairs(value)]], 100);
      assertNear(pulses.at(-1).us, us, 7);
      assertNear(pulses.at(-1).atMs - pulses.at(-2).atMs, 20, 0.02);
      assert.equal(sketch.uno.view.states[9], angle);
    }
  });

  it('work on all 18 pins at once', () => {
    const pins = Array.from({ length: 18 }, (_, index) => index + 2);
    const sketch = new Sketch(pins.map(servo));
    sketch.send(
      pins.flatMap((pin) => [pinMode(pin, SERVO), write(pin, pin * 9)]),
      200,
    );
    assert.deepEqual(
      Object.values(sketch.uno.view.states),
      pins.map((pin) => pin * 9),
    );
  });

  it('keep their widths beside a tone, the LCD and a busy line', () => {
    const sketch = new Sketch([servo(7), { kind: 'lcd', columns: 16, rows: 2 }]);
    const pulses = pulsesOn(sketch, 7);
    sketch.startLcd();
    sketch.send([pinMode(7, SERVO), write(7, 90), pinMode(8, OUTPUT), sysex(0x0a, 8, ...pairs(4000, 2000))]);
    for (let step = 0; step < 200; step++) sketch.send([sysex(0x04, 0, 65 + (step % 9)), sysex(0x05, 1)], 3);
    assert.ok(pulses.length > 40);
    for (const { us } of pulses) assertNear(us, 1472, 20);
  });

  it('take a range from SERVO_CONFIG, and tell their state', () => {
    const sketch = new Sketch([]);
    const pulses = pulsesOn(sketch, 4);
    sketch.send([sysex(0x70, 4, ...pairs(1000, 2000)), sysex(0x70, 99, ...pairs(1000, 2000))], 50);
    assert.deepEqual(pulses, []);
    for (const [value, us] of [
      [0, 1000],
      [180, 2000],
      [1700, 1700],
    ]) {
      assert.deepEqual(sketch.send([write(4, value), sysex(0x6d, 4)], 50), [
        sysex(0x6e, 4, SERVO, ...pairs(value)),
      ]);
      assertNear(pulses.at(-1).us, us, 7);
    }
  });

  for (const [name, stop, start] of [
    ['let go', pinMode(7, UNUSED), [pinMode(7, SERVO), write(7, 180)]],
    ['reset', [0xff], [pinMode(7, SERVO), write(7, 180)]],
    ['put to sleep', sysex(0x02, 1, 0, 0, 0), [Array(20).fill(0xf8), sysex(0x02, 0)]],
  ]) {
    it(`never get half a pulse when they are ${name}`, () => {
      const sketch = new Sketch([]);
      const pulses = pulsesOn(sketch, 7);
      sketch.send([pinMode(7, SERVO), write(7, 180)]);
      for (let ms = 17; ms < 23; ms += 0.4) {
        while (sketch.brightness(7) !== 1) sketch.run(0.1);
        sketch.run(ms);
        sketch.send([stop], 10);
        const count = pulses.length;
        sketch.run(60);
        assert.deepEqual(
          [pulses.length, sketch.brightness(7), sketch.isPoweredDown],
          [count, 0, name === 'put to sleep'],
        );
        for (const message of start) sketch.send([message], 30);
        assert.ok(pulses.length > count);
      }
      for (const { us } of pulses) assertNear(us, 2400, 15);
    });
  }

  it('leave D9 and D10 only on and off, and then give them their PWM back', () => {
    const sketch = new Sketch([servo(7)]);
    const levels = () => [9, 10, 11].map((pin) => Math.round(sketch.brightness(pin) * 255));
    sketch.send([...[9, 10, 11].map((pin) => pinMode(pin, PWM)), write(9, 200), write(11, 60)]);
    sketch.send([pinMode(7, SERVO), write(7, 30), write(10, 60)], 80);
    assert.deepEqual([levels(), sketch.uno.view.states[7]], [[255, 0, 60], 30]);
    sketch.send([pinMode(7, UNUSED)]);
    assert.deepEqual(levels(), [200, 60, 60]);
  });
});
