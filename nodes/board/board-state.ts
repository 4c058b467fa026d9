import {
  A0,
  ALL_PIN_COUNT,
  FIRST_FREE_PIN,
  I2C_PINS,
  PIN_COUNT,
  PWM_PINS,
  type PinUse,
} from '../flow/pins.js';
import { BLANK, LCD_CELLS } from './lcd-memory.js';
import { LCD_OFF, lcdDigestOf, type LcdMessage } from './lcd-messages.js';
import { ARCADE, PIN_MODES, SAMPLING_MS } from './protocol.js';

export interface PinState {
  use: PinUse | 'unused';
  value: number;
  pulsePeriodMs: number;
}

export const UNUSED_PIN: PinState = { use: 'unused', value: 0, pulsePeriodMs: 0 };
const ALL_PORTS_REPORTED = 0b111;
const IS_WATCHED = 1;
const HAS_CHECKED_INPUTS = 1;

/** All that the host sets on a board. There are two: what the flow wants, and what was sent. */
export class BoardState {
  private readonly pins = new Map<number, PinState>();
  cells: Uint8Array = new Uint8Array(LCD_CELLS).fill(BLANK);
  /** The message that sets the LCD up. */
  lcd: LcdMessage = LCD_OFF;
  /** The data of the messages that set these two up. They are repeated, and so need no digest. */
  keypad?: readonly number[];
  decoder?: readonly number[];
  /** Set while the board is to sleep. */
  wakePins?: readonly number[];
  /** The flow's sampling interval: the shortest time between two values of an analog pin. */
  intervalMs?: number;

  /** The host keeps a longer interval, so that the board still sees a value settle. */
  get samplingMs(): number {
    return Math.min(this.intervalMs ?? SAMPLING_MS, SAMPLING_MS);
  }

  /** Those that the flow uses, or has used. */
  get touchedPins(): number[] {
    return [...this.pins.keys()];
  }

  pin(pin: number): PinState {
    if (this.lcd[0] === ARCADE.LCD_SETUP && I2C_PINS.includes(pin)) return { ...UNUSED_PIN, use: 'i2c' };
    return this.pins.get(pin) ?? UNUSED_PIN;
  }

  forgetPins(): void {
    this.pins.clear();
  }

  setPin(pin: number, state: PinState): void {
    this.pins.set(pin, state);
  }

  /** What a sketch in this state answers to a mark: the same sum as digest_of_state in marks.cpp. */
  digest(): number {
    let digest: number = IS_WATCHED;
    const add = (value: number): void => {
      digest = (digest * ARCADE.DIGEST_FACTOR + value) & 0x3fff;
    };
    add(HAS_CHECKED_INPUTS);
    let analogChannels = 0;
    for (let pin = FIRST_FREE_PIN; pin < ALL_PIN_COUNT; pin++) {
      const { use, value } = this.pin(pin);
      if (pin < PIN_COUNT) add((PIN_MODES[use] << 8) | value);
      if (use === 'analog') analogChannels |= 1 << (pin - A0);
    }
    add(ALL_PORTS_REPORTED);
    add(analogChannels);
    for (const pin of PWM_PINS) add(this.pin(pin).pulsePeriodMs);
    this.cells.forEach(add);
    add(lcdDigestOf(this.lcd));
    return digest;
  }
}
