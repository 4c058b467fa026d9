import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import type { Source } from '../../flow/source.js';
import { parseFormula } from '../../flow/formula.js';
import { hexOf, wholeNumberOf } from '../../flow/hex.js';
import { i2cPart } from '../../flow/parts.js';
import type { Range } from '../../flow/payloads.js';
import { I2C_PINS } from '../../flow/pins.js';
import { bytesIn, MOST_BYTES, MOST_BYTES_OF_NUMBER, rangeOf } from './bytes.js';

/** The bus keeps the others for itself. */
const ADDRESSES = { min: 0x08, max: 0x77 };

const address: field.Field<number> = {
  label: 'Address',
  initial: '0x48',
  control: { kind: 'text' },
  hint: '0x48, 48h and 72 are the same',
  parse: (raw) => {
    const number = wholeNumberOf(raw) ?? NaN;
    if (number >= ADDRESSES.min && number <= ADDRESSES.max) return number;
    const isDoubled = number > ADDRESSES.max && number >> 1 <= ADDRESSES.max && number <= 0xff;
    throw new Error(
      `must be from ${hexOf(ADDRESSES.min)} to ${hexOf(ADDRESSES.max)}, written as 0x48, 48h or 72` +
        (isDoubled
          ? `; a datasheet's ${hexOf(number)} includes the read/write bit, so try ${hexOf(number >> 1)}`
          : ''),
    );
  },
};

const register: field.Field<Source | undefined> = {
  label: 'Register',
  initial: '0x00',
  control: { kind: 'text' },
  hint: 'a number, msg.name or a formula; blank for a device that has no registers',
  reads: (source) => (source ? [source] : []),
  parse: (raw) => {
    if (raw.trim() === '') return undefined;
    const value = wholeNumberOf(raw);
    if (value !== undefined) return { from: 'number', value };
    if (/\b(msg|flow|global)\./i.test(raw)) return parseFormula(raw);
    throw new Error('must be a number such as 0x0F, 0Fh or 15, or a variable such as msg.register');
  },
};

interface Pointer {
  register?: Source;
  registerLength: string;
}

/** How many bytes the register's number takes on the bus. */
export function registerLengthOf({ register, registerLength }: Pointer): number {
  return register ? Number(registerLength) : 0;
}

export function registersOf(pointer: Pointer): Range {
  return rangeOf({ format: 'unsigned', length: registerLengthOf(pointer) });
}

export const BUS_CLAIMS = I2C_PINS.map((pin) => ({ pin, use: 'i2c', owner: 'the I2C bus' }) as const);

export default define({
  type: 'i2c',
  kind: 'board',
  icon: 'microchip',
  fields: {
    arduino: field.board,
    address,
    action: field.choice('Action', { read: 'read', write: 'write msg.payload' }),
    register,
    registerLength: field.choice('Registers', {
      1: 'are numbered up to 0xFF',
      2: 'are numbered up to 0xFFFF',
    }),
    format: field.choice('Payload', {
      bytes: 'a list of bytes',
      unsigned: 'a number from 0 up (unsigned)',
      signed: 'a number that may be negative (signed)',
    }),
    length: field.number(
      'Length',
      2,
      { min: 1, max: MOST_BYTES, isWhole: true },
      'how many bytes; not used when a list is written',
    ),
    order: field.choice('Byte order', { high: 'high byte first', low: 'low byte first' }),
    device: field.choice('Device', {
      lm75: 'an LM75 sensor, if it is at 0x48 to 0x4F',
      other: 'something else',
    }),
  },
  check: [
    {
      field: 'length',
      problem: ({ format, length }) =>
        format !== 'bytes' && length > MOST_BYTES_OF_NUMBER
          ? `a number has ${MOST_BYTES_OF_NUMBER} bytes at most`
          : undefined,
    },
    {
      field: 'register',
      problem: (settings) => {
        const [{ register }, { max }] = [settings, registersOf(settings)];
        const isOutside = register?.from === 'number' && (register.value < 0 || register.value > max);
        return isOutside ? `must be from 0 to ${hexOf(max)}, as Registers says` : undefined;
      },
    },
  ],
  input: 'read or write',
  outputs: ['the device has answered'],
  label: ({ action, address }) => `${action} ${hexOf(address)}`,
  fixedClaims: () => BUS_CLAIMS,
  i2cAddress: ({ address }) => address,
  part: ({ address, device }) => i2cPart(address, device === 'lm75'),
  takes: ({ payload }, settings) =>
    settings.action === 'write' && bytesIn(payload, settings, MOST_BYTES - registerLengthOf(settings)),
  passes: (msg, { action }) => (action === 'write' ? msg : undefined),
});
