import { hexOf } from '../../flow/hex.js';

/** A device on the I2C bus. Only an LM75 is known well enough to be emulated. */
export type I2cPart = { kind: 'i2c'; place: string; address: number; isLm75: boolean };

/** Its pins A0 to A2 add 0 to 7 to the first address. */
export const LM75 = {
  firstAddress: 0x48,
  lastAddress: 0x4f,
  minCelsius: -55,
  maxCelsius: 125,
  stepCelsius: 0.5,
};

export function i2cPart(address: number, mayBeLm75: boolean): I2cPart {
  const isLm75 = mayBeLm75 && address >= LM75.firstAddress && address <= LM75.lastAddress;
  return { kind: 'i2c', place: `i2c ${address}`, address, isLm75 };
}

export function nameOfDevice({ address, isLm75 }: I2cPart): string {
  return `${isLm75 ? 'LM75' : 'I2C device'} at ${hexOf(address)}`;
}
