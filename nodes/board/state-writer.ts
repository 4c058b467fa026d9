import { A0, ALL_PIN_COUNT, FIRST_FREE_PIN, I2C_PINS, PIN_COUNT } from '../flow/pins.js';
import { BoardState } from './board-state.js';
import type { Channel } from './channel.js';
import { LCD_CELLS } from './lcd-memory.js';
import { isSameMessage, LCD_OFF, oneMessageOf, textBytesOf } from './lcd-messages.js';
import { ARCADE, PIN_MODES, PINS_PER_PORT, split7 } from './protocol.js';

const PORT_COUNT = 3;
/** Each port, the analog pins, and the keys. */
const INPUT_SHARES = PORT_COUNT + 2;

/** Sends a board the difference between what the flow wants and what it was last sent. */
export class StateWriter {
  sent = new BoardState();
  private nextCell = 0;
  private requests = 0;

  constructor(
    private readonly channel: Channel,
    private readonly wanted: BoardState,
  ) {}

  /** Starts again from a board with nothing set. */
  resetBoard(): void {
    this.channel.reset();
    this.channel.sysex(ARCADE.HOST, ARCADE.HOST_WATCH);
    this.channel.sysex(ARCADE.HOST, ARCADE.HOST_CHECKED_INPUTS);
    this.sent = new BoardState();
    this.writePins();
    this.requestInputs();
  }

  /** Has the board report every input again. */
  requestInputs(): void {
    for (let share = 0; share < INPUT_SHARES; share++) this.requestShare(share);
  }

  /** The same, a share at a time: all at once they would fill the line for 2 ms. */
  requestSomeInputs(): void {
    this.requestShare(this.requests++ % INPUT_SHARES);
  }

  get isLcdBehind(): boolean {
    return !isSameMessage(this.sent.lcd, this.wanted.lcd) || this.firstChangedCell() !== undefined;
  }

  writePins(): void {
    if (this.sent.lcd !== LCD_OFF && !isSameMessage(this.sent.lcd, this.wanted.lcd)) this.stopLcd();
    for (let pin = FIRST_FREE_PIN; pin < ALL_PIN_COUNT; pin++) this.writePin(pin);
    this.writeKeys();
    if (this.wanted.samplingMs !== this.sent.samplingMs) this.channel.setSampling(this.wanted.samplingMs);
    this.sent.intervalMs = this.wanted.intervalMs;
  }

  /** Sends one short message towards the wanted screen. */
  writeLcdPiece(): void {
    const { sent, wanted } = this;
    if (!isSameMessage(sent.lcd, wanted.lcd)) {
      this.channel.sysex(...wanted.lcd);
      sent.lcd = wanted.lcd;
      return;
    }
    const first = this.firstChangedCell() ?? 0;
    const window = oneMessageOf(wanted.cells.subarray(first));
    const codes = window.subarray(0, 1 + window.findLastIndex((code, i) => code !== sent.cells[first + i]));
    this.channel.sysex(ARCADE.LCD_TEXT, first, ...textBytesOf(codes));
    sent.cells.set(codes, first);
    this.nextCell = first + codes.length;
  }

  /** Before its pins get another use. A backpack leaves A4 and A5 in their mode. */
  private stopLcd(): void {
    for (const pin of I2C_PINS) this.sent.setPin(pin, this.sent.pin(pin));
    this.channel.sysex(...LCD_OFF);
    this.sent.lcd = LCD_OFF;
  }

  private requestShare(share: number): void {
    const { firmata } = this.channel;
    if (share < PORT_COUNT) {
      firmata.reportDigitalPin(share * PINS_PER_PORT, 1);
    } else if (share === PORT_COUNT) {
      for (let pin = A0; pin < ALL_PIN_COUNT; pin++)
        if (this.sent.pin(pin).use === 'analog') firmata.reportAnalogPin(pin - A0, 1);
    } else {
      this.sent.keypad = undefined;
      if (this.wanted.decoder) this.sent.decoder = undefined;
      this.writeKeys();
    }
  }

  /** Searches on from the last piece, so that fast redraws starve no part of the screen. */
  private firstChangedCell(): number | undefined {
    for (let offset = 0; offset < LCD_CELLS; offset++) {
      const cell = (this.nextCell + offset) % LCD_CELLS;
      if (this.sent.cells[cell] !== this.wanted.cells[cell]) return cell;
    }
    this.nextCell = 0;
    return undefined;
  }

  private writeKeys(): void {
    const { sent, wanted } = this;
    const send = (command: number, data: readonly number[] = []): void =>
      this.channel.sysex(command, data.length, ...data);
    if (wanted.keypad && wanted.keypad !== sent.keypad) send(ARCADE.KEYPAD, wanted.keypad);
    if (wanted.decoder !== sent.decoder) send(ARCADE.DECODER, wanted.decoder);
    sent.keypad = wanted.keypad;
    sent.decoder = wanted.decoder;
  }

  private writePin(pin: number): void {
    const { firmata } = this.channel;
    const wanted = this.wanted.pin(pin);
    const sent = this.sent.pin(pin);
    if (wanted.use === 'i2c' || wanted === sent) return;

    const isNewUse = wanted.use !== sent.use;
    if (isNewUse) {
      // firmata-io has no message for analog mode; the sketch takes a report request as one.
      if (pin < PIN_COUNT) firmata.pinMode(pin, PIN_MODES[wanted.use === 'analog' ? 'unused' : wanted.use]);
      else if (wanted.use !== 'analog') firmata.reportAnalogPin(pin - A0, 0);
      if (wanted.use === 'analog') firmata.reportAnalogPin(pin - A0, 1);
      this.sent.keypad = undefined; // The sketch forgets its keypad when an output or a pull-up changes its mode.
    }
    const isNewLevel = isNewUse || wanted.value !== sent.value || wanted.pulsePeriodMs !== sent.pulsePeriodMs;
    // The sketch drives a new output only from its first value on.
    if (wanted.use === 'output' && isNewLevel) firmata.digitalWrite(pin, wanted.value);
    if ((wanted.use === 'pwm' || wanted.use === 'servo') && isNewLevel) {
      if (wanted.pulsePeriodMs) this.channel.sysex(ARCADE.PULSE, pin, ...split7(wanted.pulsePeriodMs, 2));
      else firmata.pwmWrite(pin, wanted.value);
    }
    this.sent.setPin(pin, wanted);
  }
}
