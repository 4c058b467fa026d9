// The faults that need no real port, on virtual time. cable.test.js has those that do.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'intel-hex';
import RED from 'node-red';
import { ARCADE } from '../../dist/board/protocol.js';
import { BRIDGES } from '../../dist/emulator/cable.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { edited } from '../support/arcade.js';
import { alwaysAsking, Gmb, WELCOME } from '../support/gmb.js';
import { startSmallFlow } from '../support/small-flow.js';
import { courseWiring, POT, TestBoard } from '../support/test-board.js';

const seededNumbers = (seed, count, max) => fc.sample(fc.noBias(fc.nat(max)), { seed, numRuns: count });

for (const [title, bridge] of Object.entries({
  'with no delay on the line': BRIDGES.instant,
  "behind an UNO's USB chip": BRIDGES.uno,
  'behind an FTDI adapter': BRIDGES.ftdi,
})) {
  describe(`faults, ${title}`, () => {
    before(() => (TestBoard.bridge = bridge));
    after(() => (TestBoard.bridge = BRIDGES.instant));
    faults(bridge.holdMs + bridge.frameMs);
  });
}

/** The bridge adds `tripMs` to each trip to the board and back. */
function faults(tripMs) {
  it('50 deploys of all kinds leave one message per press, and no listener or timer', async () => {
    const gmb = await Gmb.atWelcome({ flows: alwaysAsking(13, { 'gmb-welcome-wait': { seconds: 2 } }) });
    const { chip } = gmb.board.uno;
    const leftBehind = async () => {
      await gmb.until(() => gmb.board.isPoweredDown);
      await gmb.run(1000);
      const { link } = gmb.node('gmb-board');
      const listeners = [link, RED.events].map(
        (emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)).length,
      );
      return { timers: gmb.time.timerCount, listeners };
    };
    const before = await leftBehind();

    const targets = [
      'gmb-inputs-b2',
      'gmb-leds-l1',
      'gmb-round-timer',
      'gmb-screen',
      'gmb-game',
      'gmb-sleep-power-down',
    ];
    const seen = new Set();
    for (const [index, dice] of seededNumbers(1, 50, 5900).entries()) {
      await gmb.deploy(
        edited({ [targets[dice % 6]]: { name: `take ${index}` } }, gmb.flows),
        ['full', 'flows', 'nodes'][index % 3],
      );
      await gmb.run(100);
      if (index % 2) gmb.press(1);
      await gmb.run(dice);
      seen.add(gmb.board.text.split(/[ \n]/)[0]);
    }
    assert.ok(seen.has('Number:') && seen.has('Sleeping'));

    await gmb.deploy(gmb.flows);
    await gmb.shows(WELCOME, 300);
    const levels = gmb.tap('gmb-inputs-b2');
    gmb.press(2);
    assert.deepEqual(await leftBehind(), before);
    assert.deepEqual(
      [levels.length, gmb.board.opens, gmb.board.uno.chip === chip, gmb.complaints],
      [2, 1, true, []],
    );
  });

  describe('a bad pin', () => {
    const out = (pin, state = 'OUTPUT') => ({ type: 'arduino out', pin, state });
    const cases = [
      [out('99'), /^an UNO has no pin "99"/],
      [{ type: 'arduino in', pin: 'A7', state: 'ANALOG' }, /^an UNO has no pin "A7"; use A0 to A5/],
      [{ type: 'arduino in', pin: 'D7', state: 'ANALOG' }, /^D7 is not analog/],
      [out(' '), /^no pin is set/],
      [out('7', 'PWM'), /^D7 has no PWM; use 3, 5, 6, 9, 10, 11/],
      [{ type: 'pulse', pin: '7' }, /D7 has no PWM/],
      [{ type: 'pulse', pin: '11' }, /^D11 is also used by Give Me the Binary > LEDs > "L3"/],
      [{ type: 'tone', pin: '13' }, /^D13 is also used by Give Me the Binary > LEDs > "L1"/],
      [{ type: 'pulse', pin: '9' }, /^D9 is also used by Give Me the Binary > LEDs > "LS"/],
      [out('2'), /^D2 is also used by Give Me the Binary > Buttons > "B1"/],
      [out('A4'), /^A4 is also used by the LCD/],
      [out('0'), /^D0 carries the serial line/],
      [{ type: 'arduino in', pin: '1', state: 'INPUT' }, /^D1 carries the serial line/],
      [out('10', 'PWM'), /^D10 is also used by Give Me the Binary > LEDs > "L4"/],
      [out('6', 'STEPPER'), /there is no pin type "STEPPER"/],
    ];
    for (const [node, problem] of cases) {
      it(`shows on its ${node.type} node while the game goes on: ${problem.source}`, async () => {
        const stray = { id: 'stray', z: 'gmb-tab', x: 0, y: 0, arduino: 'gmb-board', wires: [], ...node };
        const gmb = await Gmb.inRound({ flows: [...alwaysAsking(9), stray] });
        assert.equal(gmb.statuses.get('stray').fill, 'red');
        assert.match(gmb.statuses.get('stray').text, problem);
        await gmb.win();
        assert.deepEqual(gmb.board.shorts, []);
      });
    }
  });

  describe('a null, an object or 10 MB as the payload', () => {
    const readers = {
      led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
      dimmer: { type: 'arduino out', pin: '6', state: 'PWM' },
      text: { type: 'lcd' },
      bar: { type: 'lcd', shows: 'bar' },
      fader: { type: 'pulse' },
      level: { type: 'difficulty' },
      points: { type: 'score', points: 'msg.payload' },
      clock: { type: 'round timer', factor: 'msg.payload', roundsWon: '0' },
      press: { type: 'button press' },
      compose: { type: 'bit compose' },
      split: { type: 'bit split' },
      compare: { type: 'bit compare', target: '1' },
      first: { type: 'first press' },
      pause: { type: 'phase timer', seconds: 'msg.payload' },
      sum: { type: 'score', points: 'msg.payload * 2' },
    };
    const payloads = [
      null,
      undefined,
      { a: 1 },
      [[1]],
      'x'.repeat(10_000_000),
      Buffer.alloc(10_000_000),
      Object.create(null),
    ];

    it('is a short, catchable error that names the node and what it wanted', async () => {
      const arcade = await startSmallFlow(readers);
      for (const id of Object.keys(readers)) {
        for (const payload of payloads) {
          await arcade.inject(id, { payload }, 0);
          const [{ error }, ...others] = arcade.caught.splice(0);
          assert.match(error.message, new RegExp(`"${id}": msg.payload must be .{5,60}, not .{1,60}$`));
          assert.deepEqual(others, []);
        }
      }
      assert.deepEqual(arcade.complaints, []);
    });
  });

  it("a pot that jitters by 2 counts on a level's edge sends nothing", async () => {
    const gmb = await Gmb.atWelcome();
    await gmb.turnTo(511);
    const readings = gmb.tap('gmb-inputs-pot');
    for (const jitter of seededNumbers(2, 100, 4)) await gmb.turnTo(509 + jitter);
    assert.deepEqual([readings, gmb.board.rows[3]], [[], 'Level 2']);
  });

  it('bouncing contacts, a 5 ms tap and four buttons at once give one press each', async () => {
    const gmb = await Gmb.inRound({ flows: alwaysAsking(15, { 'gmb-round-compose': { mode: 'toggle' } }) });
    gmb.board.flip(2, 0, 1, 3, 6, 10, 60, 62, 65, 69, 70);
    gmb.board.flip(3, 0, 5);
    gmb.press(3, 4);
    await gmb.shows('GOOD! Score: 1', 250);
  });

  it('a button stuck down stops neither sleep nor the other buttons', async () => {
    const gmb = await Gmb.atWelcome({ flows: alwaysAsking(9) });
    gmb.board.flip(3, 0);
    await gmb.until(() => gmb.board.isPoweredDown, 10_100);
    gmb.press(4);
    await gmb.shows(WELCOME, 60);
    await gmb.startGame();
    await gmb.win();
  });

  it('a pull-up button works on the same port as an LED that blinks at 10 Hz', async () => {
    const nodes = {
      button: { type: 'arduino in', pin: '2', state: 'PULLUP', wires: [['press']] },
      press: { type: 'button press' },
      led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
    };
    const arcade = await startSmallFlow(nodes, { board: new TestBoard(courseWiring({ pullUp: true })) });
    const presses = arcade.tap('press');
    for (let blink = 0; blink < 40; blink++) {
      if (blink % 4 === 0) arcade.board.flip(2, blink, blink + 120);
      await arcade.inject('led', { payload: blink % 2 }, 50);
      assert.deepEqual([arcade.board.brightness(7), arcade.board.uno.chip.drive(2)], [blink % 2, 'pullup']);
    }
    assert.equal(presses.length, 10);
  });

  it('redraws faster than the LCD end with the newest text, and hold up no LED', async () => {
    const arcade = await startSmallFlow({
      lcd: { type: 'lcd' },
      led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
    });
    const { board } = arcade;
    for (let frame = 0; frame < 2000; frame++) {
      await arcade.inject('lcd', { payload: String(frame % 10).repeat(80) }, 1);
      if (frame % 100 > 0) continue;
      const level = (frame / 100 + 1) % 2;
      await arcade.inject('led', { payload: level }, 4);
      assert.equal(board.brightness(7), level);
    }
    await arcade.inject('lcd', { payload: 'the last' }, 0);
    await arcade.shows('the last', 70);
    assert.equal(board.uno.lcd.controller.lostWrites, 0);
  });

  it("a press that is on the wires gets its LED onto the line before the LCD's next piece", async () => {
    const arcade = await startSmallFlow({
      lcd: { type: 'lcd' },
      button: { type: 'arduino in', pin: '2', state: 'INPUT', wires: [['led']] },
      led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
    });
    const writesByMs = new Map();
    arcade.board.towardsBoard = (bytes) => {
      const { now } = arcade.time;
      writesByMs.set(now, [...(writesByMs.get(now) ?? []), bytes[0] === 0x90 ? 'LED' : bytes[1]]);
      return bytes;
    };
    for (let ms = 0; ms < 10; ms++) {
      arcade.board.flip(2, 2 + ms, 50);
      await arcade.inject('lcd', { payload: String(ms).repeat(80) }, 100);
    }
    const orders = [...writesByMs.values()]
      .map((writes) => writes.filter((write) => write === 'LED' || write === ARCADE.LCD_TEXT))
      .filter((writes) => new Set(writes).size === 2);
    assert.deepEqual(new Set(orders.map(([first]) => first)), new Set(['LED']));
  });

  it('a whole report of an input that is lost is made up for within 1.2 s', async () => {
    const arcade = await startSmallFlow({
      button: { type: 'arduino in', pin: '2', state: 'INPUT' },
      pot: { type: 'arduino in', pin: '0', state: 'ANALOG' },
    });
    const [levels, readings] = [arcade.tap('button'), arcade.tap('pot')];
    arcade.board.towardsHost = () => [];
    arcade.board.flip(2, 0);
    arcade.board.uno.turn(POT, 700);
    await arcade.run(30);
    arcade.board.towardsHost = (bytes) => bytes;
    await arcade.run(1200);
    assert.deepEqual(
      [...levels, ...readings].map(({ payload }) => payload),
      [1, 700],
    );
  });

  describe('a byte lost or garbled', () => {
    const damages = {
      lost: () => [],
      garbled: (byte) => [byte ^ 0x11],
      'turned into a command': (byte) => [byte ^ 0x80],
    };
    const damageAt = (index, damage) => (bytes) =>
      bytes.flatMap((byte) => (index-- === 0 ? damage(byte) : [byte]));

    for (const [title, damage] of Object.entries(damages)) {
      it(`on its way to the board is mended within 0.5 s, wherever it is ${title}`, async () => {
        const arcade = await startSmallFlow({
          lcd: { type: 'lcd' },
          led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
        });
        for (let index = 0; index < 45; index++) {
          arcade.board.towardsBoard = damageAt(index, damage);
          const text = `${String.fromCharCode(65 + (index % 26)).repeat(15)} ${index}`;
          await arcade.inject('led', { payload: index % 2 }, 0);
          await arcade.inject('lcd', { payload: text }, 500);
          const driven = arcade.board.uno.view.brightness.flatMap((level, pin) => (level ? [pin] : []));
          assert.deepEqual([arcade.board.text, driven], [text, index % 2 ? [7] : []], `byte ${index}`);
        }
        assert.deepEqual([arcade.board.uno.lcd.controller.lostWrites, arcade.complaints], [0, []]);
      });
    }

    it('on its way to the host loses no press and invents none', async () => {
      const gmb = await Gmb.atWelcome({ flows: edited({ 'gmb-welcome-wait': { seconds: 600 } }) });
      const presses = gmb.tapPresses();
      for (let index = 0; index < 30; index++) {
        gmb.board.towardsHost = damageAt(index % 6, damages.lost);
        gmb.board.flip(3, 0, 50);
        await gmb.run(500 + index);
      }
      assert.deepEqual(
        presses.map(({ payload }) => payload),
        Array(30).fill(2),
      );
    });
  });

  it('any bytes at all from the board throw nothing, and the game comes back', async () => {
    const gmb = await Gmb.atWelcome();
    const byte = fc.oneof(
      fc.nat(255),
      fc.nat(8),
      fc.constantFrom(0xf0, 0xf7, 0xf9, 0x79, 0x6a, 0x6e, 0x90, 0xe0),
    );
    for (const noise of fc.sample(fc.array(byte, { maxLength: 300, size: 'max' }), {
      seed: 3,
      numRuns: 200,
    })) {
      gmb.board.uno.onTransmit(0);
      gmb.board.towardsHost = (bytes) => [...noise.splice(0), ...bytes];
      await gmb.run(20);
    }
    await gmb.deploy(gmb.flows);
    gmb.board.uno.turn(POT, 1000);
    await gmb.shows(/^Welcome[^]*Level 4$/, 2000);
    await gmb.run(1000);
    await gmb.startGame();
    await gmb.win();
  });

  it('an LCD that loses its power between two draws is named, and shows the game again', async () => {
    const gmb = await Gmb.inRound({ flows: alwaysAsking(4) });
    await gmb.run(20);
    gmb.board.cutLcdPower();
    await gmb.shows('Number: 4', 200);
    await gmb.win();
    assert.deepEqual(gmb.complaints, [
      '[board gmb] the LCD lost its power, and was started again; check its wires to 5 V and GND',
    ]);
  });

  describe('an LCD that is', () => {
    const troubles = {
      missing: (board, isTroubled) =>
        board.uno.setParts(isTroubled ? courseWiring({ lcd: null }) : courseWiring()),
      'holding the bus': (board, isTroubled) => (board.uno.bus.isHeld = isTroubled),
    };
    for (const [title, setTrouble] of Object.entries(troubles)) {
      it(`${title} is reported once; the game goes on, and is drawn when it is back`, async () => {
        const board = new TestBoard();
        setTrouble(board, true);
        const gmb = await Gmb.start({ board, flows: alwaysAsking(4) });
        await gmb.run(2000);
        assert.match(gmb.statuses.get('gmb-round-lcd').text, /^no LCD answers at 0x27 or 0x3F/);
        gmb.press(1);
        await gmb.run(1200);
        gmb.press(1);
        await gmb.until(() => board.greens === '1000', 10 + tripMs);

        setTrouble(board, false);
        await gmb.shows('Number: 4', 1000);
        assert.equal(gmb.statuses.get('gmb-round-lcd').fill, 'green');
        assert.equal(gmb.complaints.length, 1);
      });
    }
  });

  describe('a board that is', () => {
    const faults = {
      unplugged: { begin: (board) => board.unplug(), end: (board) => board.plugIn() },
      'reset, and held in its bootloader': {
        begin: (board) => (board.isPlugged = false),
        end: (board) => {
          board.isPlugged = true;
          board.uno.reset();
        },
      },
    };
    for (const [title, { begin, end }] of Object.entries(faults)) {
      it(`${title} shows within 1 s, and is whole again within 1 s of its return`, async () => {
        const gmb = await Gmb.atWelcome();
        const fills = () =>
          new Set(['gmb-inputs-b1', 'gmb-leds-l1', 'gmb-leds-ls'].map((id) => gmb.statuses.get(id).fill));
        begin(gmb.board);
        await gmb.until(() => [...fills()].join() === 'red', 1000);
        await gmb.run(700);
        end(gmb.board);
        await gmb.until(
          () => gmb.board.text === WELCOME && gmb.board.brightness(9) > 0 && [...fills()].join() === 'green',
          1000,
        );
        await gmb.startGame();
        await gmb.win();
      });
    }

    it('running the first release of the sketch is told to be flashed within 5 s', async () => {
      const { data } = parse(readFileSync(join(PACKAGE_ROOT, 'test/fixtures/arcade-1.0.hex'), 'ascii'));
      const gmb = await Gmb.start({ board: new TestBoard(courseWiring(), data) });
      // At its rate of 57,143 baud, an UNO's USB chip cannot even read its name.
      const problem =
        TestBoard.bridge === BRIDGES.ftdi
          ? 'runs version 1.0 of the arcade sketch, and 2.1 is needed'
          : 'runs another sketch';
      await gmb.until(
        () => gmb.statuses.get('gmb-leds-l1')?.text.includes(`${problem}; run "arcade flash"`),
        5000,
      );
    });

    it('silent is named so within 5 s', async () => {
      const board = new TestBoard();
      board.towardsHost = () => [];
      const gmb = await Gmb.start({ board });
      await gmb.until(
        () => /is silent; run "arcade flash"/.test(gmb.statuses.get('gmb-leds-l1')?.text),
        5000,
      );
    });
  });

  it('a host that stalls for longer than the sketch waits starts the round over, and takes the blame', async () => {
    const gmb = await Gmb.inRound({ flows: alwaysAsking(4) });
    await gmb.time.stall(30_000);
    assert.deepEqual([gmb.board.text, gmb.board.isPoweredDown], ['Waiting for host', true]);
    await gmb.shows('Number: 4', 1000);
    await gmb.win();
    gmb.board.uno.reset();
    await gmb.run(500);
    assert.deepEqual(gmb.complaints, [
      '[board gmb] this computer stalled for 30 s, so the board turned its outputs off',
      '[board gmb] the board has restarted',
    ]);
  });
}

describe('the source', () => {
  it('installs no handler for uncaught exceptions', () => {
    const files = readdirSync(join(PACKAGE_ROOT, 'nodes'), { recursive: true }).filter((file) =>
      /\.[jt]s$/.test(file),
    );
    const handlers = files.filter((file) =>
      /uncaughtException|unhandledRejection/.test(readFileSync(join(PACKAGE_ROOT, 'nodes', file), 'utf8')),
    );
    assert.deepEqual([files.length > 50, handlers], [true, []]);
  });
});
