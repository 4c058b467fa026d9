import { BUS_MODULE_PINS, busBlock, busPins, wireToBus } from '../../drawings/bus.js';
import { WHITE } from '../../drawings/likenesses.js';
import type { PartDrawing } from '../../drawings/part-drawing.js';
import { rectangle, text } from '../../drawings/svg.js';
import { hexOf } from '../../flow/hex.js';
import { LM75, nameOfDevice, type I2cPart } from './part.js';

function addressPinsOf({ address }: I2cPart): string {
  const railOf = (bit: number): string => (((address - LM75.firstAddress) >> bit) & 1 ? 'VCC' : 'GND');
  return [0, 1, 2].map((bit) => `A${bit} to ${railOf(bit)}`).join(', ');
}

const drawing: PartDrawing<I2cPart> = {
  isOnBus: () => true,
  rank: ({ address }) => address,
  pins: (part) => busPins(nameOfDevice(part)),

  layOut(part, layout) {
    const { address, isLm75 } = part;
    const pin = layout.module({
      kind: part.place,
      item: isLm75 ? 'temperature sensor, LM75, on a module' : `I2C module, at address ${hexOf(address)}`,
      jumper: 'jumper wire, female to male, for an I2C module',
      width: 6,
      height: 8,
      pins: BUS_MODULE_PINS,
      colour: '#4b2a85',
      face: [
        rectangle([1.2, 4.2, 3.6, 1.8], { fill: '#15181d' }, 0.2),
        text([3, 5.1], isLm75 ? 'LM75' : 'I2C', WHITE),
        text([3, 7], hexOf(address), WHITE),
      ],
    });
    wireToBus(layout, pin);
  },

  schematic: (part) =>
    busBlock(part.isLm75 ? `${nameOfDevice(part)}: temperature sensor` : nameOfDevice(part)),

  cautions: (part) => [
    'I2C modules differ in the order of their pins: go by the print on yours.',
    part.isLm75
      ? `For the address ${hexOf(part.address)}, join the LM75's own pads: ${addressPinsOf(part)}.`
      : 'Check that each I2C module takes 5 V; some take only 3.3 V.',
  ],
};
export default drawing;
