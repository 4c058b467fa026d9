import type { DecoderPart } from './part.js';

/** The legs of each chip, from leg 1 on. */
export const ENCODER = {
  name: '74C922',
  legs: 'Y1 Y2 Y3 Y4 OSC KBM X4 X3 GND X2 X1 DA OE D C B A VCC'.split(' '),
};
export const NAND = { name: '74HC20', legs: '1A 1B nc 1C 1D 1Y GND 2Y 2A 2B nc 2C 2D VCC'.split(' ') };
export type Chip = typeof ENCODER;
const ENCODER_OUTPUTS = ['A', 'B', 'C', 'D'];
/** The gate's inputs for matrix rows 5 to 8, and those of the gate that is left over. */
export const NAND_INPUTS = ['2D', '2C', '2B', '2A'];
export const SPARE_NAND_INPUTS = ['1A', '1B', '1C', '1D'];

export function legNumber(chip: Chip, leg: string): number {
  return chip.legs.indexOf(leg) + 1;
}

export function encoderLinks(part: DecoderPart): { pin: number; chip: Chip; leg: string; role: string }[] {
  return [
    { pin: part.available, chip: ENCODER, leg: 'DA', role: 'data available' },
    ...part.data.map((pin, bit) => {
      const leg = ENCODER_OUTPUTS[bit];
      return leg
        ? { pin, chip: ENCODER, leg, role: `output ${leg}` }
        : { pin, chip: NAND, leg: '2Y', role: 'the fifth bit' };
    }),
  ];
}
