import { PINOUTS, type Model } from './pinouts.js';

/** The pins that can be digital: D0 to D13 and A0 to A5. */
export const PIN_COUNT = 20;
/** With A6 and A7, which are analog inputs only, and which not every board brings out. */
export const ALL_PIN_COUNT = 22;
export const FIRST_FREE_PIN = 2;
export const LED_PIN = 13;
export const A0 = 14;
export const I2C_PINS = [18, 19];
export const PWM_PINS = [3, 5, 6, 9, 10, 11];

export type PinUse = 'input' | 'pullup' | 'analog' | 'output' | 'pwm' | 'servo' | 'i2c';
/** A speaker's pin is an output that several nodes may play on; a data pin is read but not reported. */
export type ClaimUse = PinUse | 'tone' | 'data';

export const isOutput = (use: string): boolean => use === 'output' || use === 'pwm' || use === 'servo';

export function pinName(pin: number): string {
  return pin >= A0 ? `A${pin - A0}` : `D${pin}`;
}

function pinsFor(use: ClaimUse, model?: Model): string {
  if (use !== 'analog') return 'D2 to D13 and A0 to A5';
  return `A0 to ${pinName(endOfPins(model) - 1)}`;
}

function endOfPins(model?: Model): number {
  return model ? A0 + PINOUTS[model].analogInputs : ALL_PIN_COUNT;
}

/** For a pin that the chip has, and the board does not bring out. */
function whereToFind(use: ClaimUse): string {
  return use === 'analog'
    ? `. A Nano has A6 and A7: choose it as the Model in the board's node`
    : '. A Nano has A6 and A7, but as analog inputs only';
}

/** Throws if the pin, or a key that joins it to another, could not be pulled up on this model. */
export function requirePullUp(pin: number, model: Model): void {
  const { noun, ledLoadsPin } = PINOUTS[model];
  if (pin === LED_PIN && ledLoadsPin)
    throw new Error(
      `on ${noun}, the LED on D13 holds a pull-up input or a keypad's line low; use another pin`,
    );
}

/**
 * Reads "7", "D7" or "a0". For an analog input a bare number is the channel, as in Firmata.
 * With no model, it checks only what the chip can do.
 */
export function parsePin(value: string | number, use: ClaimUse, model?: Model): number {
  const text = String(value).trim().toUpperCase();
  if (text === '') throw new Error('no pin is set');
  const [, prefix, digits] = /^([AD]?)\s*(\d+)$/.exec(text) ?? [];
  const isAnalogName = prefix === 'A' || (prefix === '' && use === 'analog');
  const pin = Number(digits) + (isAnalogName ? A0 : 0);
  const advice = `use ${pinsFor(use, model)}`;
  if (!(pin < endOfPins(model))) {
    const board = model ? PINOUTS[model].noun : 'the board';
    const elsewhere = pin < ALL_PIN_COUNT ? whereToFind(use) : '';
    throw new Error(`${board} has no pin "${text.slice(0, 20)}"; ${advice}${elsewhere}`);
  }
  if (pin < FIRST_FREE_PIN) throw new Error(`${pinName(pin)} carries the serial line`);
  if (use === 'analog' && pin < A0) throw new Error(`${pinName(pin)} is not analog; ${advice}`);
  if (use !== 'analog' && pin >= PIN_COUNT)
    throw new Error(`${pinName(pin)} is only an analog input, on a Nano; ${advice}`);
  if (use === 'pwm' && !PWM_PINS.includes(pin)) {
    throw new Error(`${pinName(pin)} has no PWM; use ${PWM_PINS.join(', ')}`);
  }
  if (use === 'pullup' && model) requirePullUp(pin, model);
  return pin;
}

export function parsePins(text: string, use: ClaimUse, min = 0, max = Infinity): number[] {
  const pins = (text.match(/[^\s,;]+/g) ?? []).map((name) => parsePin(name, use));
  const twice = pins.find((pin, index) => pins.indexOf(pin) < index);
  if (twice) throw new Error(`${pinName(twice)} is given twice`);
  if (pins.length < min || pins.length > max) throw new Error(`must be ${min} to ${max} pins`);
  return pins;
}
