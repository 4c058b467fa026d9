import { rowsOfCells } from '../../dist/board/lcd-memory.js';
import { readSketch } from '../../dist/board/sketch.js';
import { BRIDGES } from '../../dist/emulator/cable.js';
import { Uno } from '../../dist/emulator/uno.js';
import { FIRST_KEY_CONTACT } from '../../dist/flow/keys.js';

export const BUTTONS = [2, 3, 4, 5];
export const GREENS = [13, 12, 11, 10];
export const RED_LED = 9;
export const POT = 14;
const SKETCH = readSketch();

/** The course's wiring, written out, so that a wrong pin in the flow fails the tests. */
export function courseWiring({ lcd = { columns: 20, rows: 4 }, pullUp = false, buttons = BUTTONS } = {}) {
  return [
    ...buttons.map((pin, index) => ({ kind: 'button', pin, label: `B${index + 1}`, pullUp })),
    { kind: 'pot', pin: POT, label: 'pot' },
    ...(lcd ? [{ kind: 'lcd', ...lcd }] : []),
  ];
}

const SMALL_LCD = { kind: 'lcd', columns: 16, rows: 2 };
const SPEAKER = { kind: 'speaker', pin: 10 };
export const KEY_LABELS = '123A456B789C*0#D';
export const MASTERMIND_WIRING = [
  SMALL_LCD,
  SPEAKER,
  { kind: 'keypad', rows: [9, 8, 7, 6], columns: [5, 4, 3, 2] },
];
export const MINESWEEPER_WIRING = [
  SMALL_LCD,
  SPEAKER,
  { kind: 'decoder', available: 2, data: [4, 5, 6, 7, 8] },
];
export const MATRIX_WIRING = [
  SMALL_LCD,
  { kind: 'speaker', pin: 17 },
  { kind: 'keypad', rows: [2, 3, 4, 5, 6, 7, 8], columns: [9, 10, 11, 12, 14, 15, 16] },
];

/** The contact of the key with this code. */
export const key = (code) => FIRST_KEY_CONTACT + code;

/** The real hex on an emulated UNO, as a device for the link, with a cable that a test can abuse. */
export class TestBoard {
  /** The USB bridge of the boards that are made from now on. */
  static bridge = BRIDGES.instant;
  description = 'the test board';
  isPlugged = true;
  opens = 0;
  shorts = [];
  /** Everything that the host has written. */
  written = [];
  /** Each may change or drop the bytes on their way. */
  towardsBoard = (bytes) => bytes;
  towardsHost = (bytes) => bytes;
  #listener;
  #outbox = [];
  #ms = 0;

  constructor(parts = courseWiring(), program = SKETCH) {
    this.parts = parts;
    this.program = program;
    this.#powerOn();
  }

  get isOpen() {
    return this.#listener !== undefined;
  }

  get rows() {
    const size = this.parts.find(({ kind }) => kind === 'lcd');
    return rowsOfCells(this.uno.lcd.glass.cells, size).map((row) => row.trimEnd());
  }

  /** The rows that hold words. */
  get text() {
    return this.rows.filter((row) => /[!-~]/.test(row)).join('\n');
  }

  /** How many dots long the bar on the last row is. */
  get barDots() {
    return [...this.rows.at(-1)].reduce((dots, cell) => dots + (cell < ' ' ? cell.charCodeAt(0) : 0), 0);
  }

  get isPoweredDown() {
    return this.uno.chip.state === 'powered down';
  }

  /** L1 to L4, as in "1101". */
  get greens() {
    return GREENS.map((pin) => this.brightness(pin)).join('');
  }

  brightness(pin) {
    const drive = this.uno.chip.drive(pin);
    return typeof drive === 'number' ? drive : 0;
  }

  /** Closes and opens a contact in turn, at these times from now. */
  flip(pin, ...timesMs) {
    const { uno } = this;
    timesMs.forEach((ms, index) =>
      uno.timeline.add(uno.nowMs + ms, () => uno.setContact(pin, index % 2 === 0)),
    );
  }

  /** The backpack and the LCD are as they are at power-up, and the chip has noticed nothing. */
  cutLcdPower() {
    this.uno.setParts(this.parts.filter(({ kind }) => kind !== 'lcd'));
    this.uno.setParts(this.parts);
  }

  async open(listener) {
    if (!this.isPlugged) throw new Error('the test board is not there');
    this.opens++;
    this.#listener = listener;
    return {
      write: (bytes) => {
        this.written.push(...bytes);
        if (this.#listener === listener) this.uno.write(this.towardsBoard([...bytes]));
      },
      close: async () => (this.#listener = undefined),
    };
  }

  unplug() {
    const listener = this.#listener;
    this.isPlugged = false;
    this.#listener = undefined;
    listener?.onLost('the test board was unplugged');
  }

  plugIn() {
    this.isPlugged = true;
    this.#powerOn();
  }

  advance(ms) {
    if (this.isPlugged) this.uno.runUntil((this.#ms += ms));
  }

  deliver() {
    const bytes = this.#outbox.length > 0 ? this.towardsHost(this.#outbox) : [];
    if (bytes.length > 0) this.#listener?.onData(Uint8Array.from(bytes));
    this.#outbox.length = 0;
  }

  newUno() {
    return new Uno(this.program, this.parts, this.uno?.eeprom);
  }

  #powerOn() {
    this.#ms = 0;
    this.uno = this.newUno();
    this.uno.cable.bridge = TestBoard.bridge;
    this.uno.onTransmit = (byte) => this.#outbox.push(byte);
    this.uno.onShort = (short) => this.shorts.push(short);
  }
}
