import { acts, looks, word } from '../../compiler/c/tree.js';
import { chip } from '../../compiler/chip-node.js';
import { DelayQueue } from '../../compiler/delay-queue.js';
import { codeOf, INT32, not, truth } from '../../compiler/values/numbers.js';
import { Num, Unsupported, type Bounds } from '../../compiler/values/value.js';
import { hexOf } from '../../flow/hex.js';
import { rangeOf } from './bytes.js';
import definition, { registerLengthOf, registersOf } from './definition.js';

export default chip(definition, (node, settings) => {
  const { format, length, register } = settings;
  if (format === 'bytes')
    throw new Unsupported(
      'on the chip an i2c node reads and writes numbers, not lists; choose a number as its Payload',
    );
  const { min, max } = rangeOf(settings);
  if (max > INT32.max) throw new Unsupported('on the chip a number of 4 bytes must be signed');
  const bounds: Bounds = { min: Math.max(min, INT32.min), max, isWhole: true };
  const isRead = settings.action === 'read';
  const address = node.setting(`${node.name} address`, 'uint8_t', hexOf(settings.address));
  const [order, highFirst] = [word(`${settings.order.toUpperCase()}_BYTE_FIRST`), word('HIGH_BYTE_FIRST')];
  // The answer goes on as a new event, as it does in Node-RED.
  const answers = new DelayQueue(node);

  return (msg) => {
    // All is checked before the first byte is put, so that an error leaves none behind.
    const pointer = register && node.readNumber({ ...register, ...registersOf(settings) }, msg);
    const value = isRead ? undefined : node.number('msg.payload', msg.get('payload'), bounds);
    node.do('i2c_prepare');
    if (pointer !== undefined)
      node.do('i2c_put', codeOf(pointer), word(registerLengthOf(settings)), highFirst);
    if (value !== undefined) node.do('i2c_put', codeOf(value), word(length), order);
    node.out.if(not(truth(acts('i2c_transfer', 'bool', address, word(isRead ? length : 0)))), () =>
      node.fail(`no I2C device answers at ${hexOf(settings.address)}`),
    );
    const payload = new Num(looks(`i2c_${format}`, 'int32_t', order), bounds);
    answers.add(isRead ? msg.with({ payload }) : msg, word(0));
  };
});
