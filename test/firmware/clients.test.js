import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import firmataIo from 'firmata-io';
import five from 'johnny-five';
import { eventually } from '../support/launcher.js';
import { LiveBoard } from '../support/live-board.js';
import { RegisterDevice, sysex } from '../support/sketch.js';
import { POT, TestBoard } from '../support/test-board.js';
import { VirtualTime } from '../support/virtual-time.js';

// firmata.js is this class, with serialport as its default transport.
const { Firmata } = firmataIo;

describe('firmata.js as a client', () => {
  let time;
  let board;
  beforeEach(() => {
    time = new VirtualTime();
    time.boards.add((board = new TestBoard()));
  });
  afterEach(() => time.restore());

  async function connect(limitMs) {
    const transport = new EventEmitter();
    const port = await board.open({ onData: (bytes) => transport.emit('data', bytes) });
    transport.write = port.write;
    const client = new Firmata(transport);
    assert.ok(await time.run(limitMs, () => client.isReady), 'the handshake did not finish');
    return client;
  }

  it('is ready within 100 ms of a reset, and learns the pins', async () => {
    const { pins, analogPins, firmware, MODES, RESOLUTION } = await connect(100);
    const pinsWith = (mode) =>
      pins.flatMap(({ supportedModes }, pin) => (supportedModes.includes(mode) ? [pin] : []));
    assert.equal(firmware.name, 'arcade');
    assert.deepEqual(analogPins, [14, 15, 16, 17, 18, 19]);
    assert.deepEqual(pinsWith(MODES.ANALOG), analogPins);
    assert.deepEqual(pinsWith(MODES.PWM), [3, 5, 6, 9, 10, 11]);
    assert.deepEqual(pinsWith(MODES.I2C), [18, 19]);
    assert.deepEqual([pinsWith(MODES.PULLUP).length, RESOLUTION.ADC, RESOLUTION.PWM], [18, 1023, 255]);
  });

  it('connects to a board that was already running', async () => {
    await time.run(1000);
    await connect(5100);
  });

  it('connects to a board that is asleep', async () => {
    await time.run(10);
    board.uno.write(sysex(0x02, 1, 0, 0, 0));
    await time.run(1000);
    assert.ok(board.isPoweredDown);
    await connect(5100);
  });

  it('reads, writes and uses the bus', async () => {
    const client = await connect(100);
    const seen = { digital: [], analog: [], i2c: [] };
    board.uno.bus.devices.set(0x48, new RegisterDevice());
    board.uno.turn(POT, 700);
    client.pinMode(2, client.MODES.INPUT);
    client.digitalRead(2, (value) => seen.digital.push(value));
    client.analogRead(0, (value) => seen.analog.push(value));
    client.pinMode(13, client.MODES.OUTPUT);
    client.digitalWrite(13, 1);
    client.i2cConfig();
    client.i2cReadOnce(0x48, 3, 2, (bytes) => seen.i2c.push(...bytes));
    client.queryPinState(13, () => (seen.state = client.pins[13].state));
    board.flip(2, 30, 60);
    await time.run(100);
    assert.deepEqual(seen, { digital: [0, 1, 0], analog: [700], i2c: [252, 251], state: 1 });
    assert.equal(board.brightness(13), 1);
  });
});

// johnny-five waits for the LCD by spinning on the real clock, so this runs in real time.
describe('johnny-five as a client', () => {
  const live = new LiveBoard();
  after(() => live.powerOff());

  it('works a button, a pot, LEDs and the LCD', async () => {
    await live.powerOn();
    const board = new five.Board({ io: new Firmata(live), repl: false, debug: false, sigint: false });
    live.emit('open');
    await once(board, 'ready');

    const led = new five.Led({ pin: 13, board });
    new five.Button({ pin: 2, board }).on('down', () => led.on());
    new five.Led({ pin: 9, board }).brightness(51);
    const pot = new five.Sensor({ pin: 'A0', board });
    new five.LCD({ controller: 'PCF8574', rows: 4, cols: 20, board }).cursor(1, 0).print('from johnny-five');
    live.emulator.send({ type: 'turn', pin: POT, value: 300 });

    await live.shows(/^from johnny-five$/);
    assert.equal(live.view.brightness[9], 0.2);
    live.setButton(2, true);
    await eventually(() => live.view.brightness[13] === 1, 'the LED');
    await eventually(() => pot.value === 300, 'the pot');
    pot.disable();
  });
});
