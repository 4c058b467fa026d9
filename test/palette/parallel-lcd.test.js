import assert from 'node:assert/strict';
import { barGlyphs } from '../../dist/board/lcd-layout.js';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { wiringProblems } from '../../dist/flow/checks/pins.js';
import { Arcade, edited, shippedFlows } from '../support/arcade.js';
import { partsOf } from '../support/flow.js';
import { Gmb, WELCOME } from '../support/gmb.js';
import { ascii, Sketch, sysex } from '../support/sketch.js';
import { ledNode, smallFlow } from '../support/small-flow.js';
import { describeOnBoth } from '../support/targets.js';
import { courseWiring, TestBoard } from '../support/test-board.js';

const KIT_PINS = [12, 11, 5, 4, 3, 2];
const KIT_LCD = { kind: 'lcd', columns: 16, rows: 2, pins: KIT_PINS };
const BESIDE_GMB = { wiring: 'parallel', pins: '6 7 8 A1 A4 A5' };

function greeting(screen, ...more) {
  const flows = smallFlow({ lcd: { type: 'lcd', text: 'Room 21.5°C ¥→\nGrün ｱ' } });
  const changes = { screen: { size: '16x2', ...screen }, start: { wires: [['lcd']] } };
  return [...edited(changes, flows).filter(({ id }) => id !== 'catch'), ...more];
}
const GREETING = 'Room 21.5°C ¥→\nGrün ｱ';

describeOnBoth('an LCD', () => {
  for (const [name, screen, part] of [
    ["on the starter kit's pins", { wiring: ' Parallel' }, KIT_LCD],
    ['whose backpack has all jumpers set', {}, { ...KIT_LCD, pins: undefined, address: 0x38 }],
  ]) {
    it(`${name} shows its own signs, and is never written to while it is busy`, async () => {
      const board = new TestBoard([part]);
      const arcade = await Arcade.start({ flows: greeting(screen), board });
      await arcade.shows(GREETING, 1000);
      const { glass, controller } = board.uno.lcd;
      assert.deepEqual([glass.cells[9], glass.glyphs, controller.lostWrites], [0xdf, barGlyphs(), 0]);
      assert.deepEqual(arcade.complaints, []);
    });
  }

  it('on six pins, A4 and A5 among them, serves a whole game and its sleep', async () => {
    const board = new TestBoard(courseWiring({ lcd: { columns: 20, rows: 4, pins: [6, 7, 8, 15, 18, 19] } }));
    const gmb = await Gmb.atWelcome({ flows: edited({ 'gmb-screen': BESIDE_GMB }), board });
    await gmb.until(() => board.isPoweredDown);
    gmb.press(1);
    await gmb.run(300);
    await gmb.shows(WELCOME);
    await gmb.startGame();
    await gmb.shows(/^Game Over/);
    assert.deepEqual([board.uno.lcd.controller.lostWrites, board.shorts, gmb.complaints], [0, [], []]);
  });
});

describe('a parallel LCD', () => {
  const START = sysex(0x0d, 6, ...KIT_PINS);

  it('keeps up with the serial line, at under 0.2 ms a character', () => {
    const sketch = new Sketch([KIT_LCD]);
    sketch.send([START], 100);
    sketch.uno.write(sysex(0x04, 0, ...ascii('x'.repeat(60))));
    const { controller } = sketch.uno.lcd;
    while (controller.charactersWritten === 0) assert.ok(!sketch.run(0.1).length && sketch.uno.nowMs < 200);
    sketch.run(60 * 0.2);
    assert.deepEqual([controller.charactersWritten, controller.lostWrites], [60, 0]);
  });

  it('is started correctly after a reset at any point of a redraw', () => {
    for (let ms = 1; ms < 1.2; ms += 0.013) {
      const sketch = new Sketch([KIT_LCD]);
      sketch.send([START], 100);
      sketch.send([sysex(0x04, 0, ...ascii('x'.repeat(40)))], ms);
      sketch.uno.reset();
      sketch.run(10);
      sketch.send([sysex(0x04, 0, ...ascii('again')), START], 100);
      assert.deepEqual([sketch.text, sketch.uno.lcd.controller.lostWrites], ['again', 0]);
    }
  });

  it('drives no pin for a set-up that has lost a byte, or names the serial line', () => {
    const sketch = new Sketch([KIT_LCD]);
    sketch.send([sysex(0x0d, 6, ...KIT_PINS.slice(1)), sysex(0x0d, 6, 1, ...KIT_PINS.slice(1))], 100);
    assert.deepEqual(new Set(KIT_PINS.map((pin) => sketch.uno.chip.drive(pin))), new Set(['floating']));
  });

  it('says that it waits, once the host has left', () => {
    const sketch = new Sketch([KIT_LCD]);
    sketch.send([START, sysex(0x07, 2)], 200);
    assert.equal(sketch.text, 'Waiting for host');
  });

  it('changes places with a backpack in a deploy, with no reset, and each frees its pins', async () => {
    const backpack = { ...KIT_LCD, pins: undefined };
    const board = new TestBoard([backpack]);
    const arcade = await Arcade.start({ flows: greeting({}), board });
    await arcade.shows(GREETING);
    const drivesOf = (pins) => new Set(pins.map((pin) => board.uno.chip.drive(pin)));
    for (const [screen, part, freed] of [
      [{ wiring: 'parallel' }, KIT_LCD, [18, 19]],
      [{}, backpack, KIT_PINS],
    ]) {
      board.uno.setParts([part]);
      await arcade.deploy(greeting(screen));
      await arcade.shows(GREETING, 1000);
      await arcade.run(500);
      assert.deepEqual(drivesOf(freed), new Set(['floating']));
    }
    assert.equal(board.written.filter((byte) => byte === 0xff).length, 1);
  });

  it('has its pins checked, and leaves A4 free', () => {
    const problemsOf = (...args) =>
      wiringProblems(flowOf(greeting(...args)), 'gmb')
        .map(({ text }) => text)
        .join('\n');
    const led = (pin) => ({ ...ledNode('led', 'board'), pin });
    const parallel = { wiring: 'parallel' };
    assert.deepEqual(partsOf(greeting(parallel), 'gmb'), [KIT_LCD]);
    assert.equal(problemsOf(parallel, led('A4')), '');
    assert.equal(problemsOf({}, led('12')), '');
    assert.match(problemsOf(parallel, led('12')), /D12 is also used by/);
    assert.match(problemsOf({ ...parallel, pins: '2 3 4 5 6' }), /must be six pins, for RS, E, D4/);
    assert.match(problemsOf({ ...parallel, pins: '2 3 4 5 6 6' }), /D6 is given twice/);
    assert.match(problemsOf({ ...parallel, pins: '1 3 4 5 6 7' }), /D1 carries the serial line/);
    assert.match(
      problemsOf(parallel, { id: 'two', type: 'lcd screen', arduino: 'board' }),
      /one LCD at most/,
    );
  });

  it('is the only driver of an LCD in its sketch, and is in no other', () => {
    const driversOf = (flows) =>
      Object.keys(compileSketch(flowOf(flows), 'gmb').files).flatMap(
        (path) => /drivers\/(backpack|parallel|twi)\.cpp/.exec(path)?.[1] ?? [],
      );
    assert.deepEqual(driversOf(edited({ 'gmb-screen': BESIDE_GMB })), ['parallel']);
    assert.deepEqual(driversOf(shippedFlows()), ['backpack', 'twi']);
  });
});
