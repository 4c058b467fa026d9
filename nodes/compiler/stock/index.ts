// The nodes that are not ours, and that compile.

import { attempt } from '../../flow/attempt.js';
import { parsePin } from '../../flow/pins.js';
import { intervalOf, OUTPUT_RANGES, outputValueOf, pinUseOf } from '../../flow/stock/arduino.js';
import { textOf } from '../../flow/stored.js';
import { looks, word } from '../c/tree.js';
import type { ChipNode, Handler } from '../chip-node.js';
import { DelayQueue } from '../delay-queue.js';
import { codeOf, rounded, truth, ZERO_OR_ONE } from '../values/numbers.js';
import { isSet } from '../values/operations.js';
import { isKnown, Maybe, Msg, Num, Unsupported } from '../values/value.js';
import { changeNode, switchNode, templateNode } from './steps.js';

const MS_PER_UNIT: Partial<Record<string, number>> = {
  milliseconds: 1,
  seconds: 1000,
  minutes: 60_000,
  hours: 3_600_000,
  days: 86_400_000,
};
const MOST_DELAY_MS = 2 ** 31 - 1;

function arduinoIn(node: ChipNode): void {
  const { stored, pass } = node;
  const [use, text] = [pinUseOf(textOf(stored, 'state')), textOf(stored, 'pin')];
  const number = parsePin(text, use);
  const pin = node.pin(number);
  // Several nodes may read a pin, and each change is told only once.
  const readers = pass.shared(`readers of ${number}`, (): ((msg: Msg) => void)[] => []);
  readers.push((msg) => node.send(0, msg.with({ topic: use === 'analog' ? `A${text}` : text })));
  pass.findings.add('sources', stored);
  if (readers.length > 1) return;
  const tell = (fields: Record<string, unknown>, name: string): void =>
    readers.forEach((read) => read(new Msg().with(fields, name)));

  if (use === 'analog') {
    const board = pass.flow.find(stored.arduino);
    const intervalMs = board && intervalOf(board);
    pass.needs(`pin ${number}`, () => node.do('pot_begin', pin), { polls: ['pot_poll'] });
    if (intervalMs) pass.needs('sampling', () => node.do('analog_set_interval', word(`${intervalMs}U`)));
    const payload = new Num(looks('pot_value', 'int16_t', pin), { min: 0, max: 1023, isWhole: true });
    const initial = truth(looks('pot_is_initial', 'bool', pin));
    return node.when(looks('pot_moved', 'bool', pin), () =>
      tell({ payload, initial: new Maybe(initial, true) }, 'reading'),
    );
  }
  pass.needs(
    `pin ${number}`,
    () => node.do('input_begin', pin, word(use === 'pullup' ? 'INPUT_PULLUP' : 'INPUT')),
    { polls: ['input_poll'] },
  );
  const fields = {
    payload: new Num(looks('input_level', 'uint8_t', pin), ZERO_OR_ONE),
    pullUp: use === 'pullup' || undefined,
  };
  node.when(looks('input_found', 'bool', pin), () => tell({ ...fields, initial: true }, 'level'));
  node.when(looks('input_changed', 'bool', pin), () => tell(fields, 'level'));
}

function arduinoOut(node: ChipNode): Handler {
  const use = pinUseOf(textOf(node.stored, 'state'));
  const number = parsePin(textOf(node.stored, 'pin'), use);
  const pin = node.pin(number);
  return (msg) => {
    const payload = msg.get('payload');
    if (use !== 'pwm' && use !== 'servo') {
      const level = node.level('msg.payload', payload);
      return node.do('output_write', pin, level instanceof Num ? level.code : word(level ? 'HIGH' : 'LOW'));
    }
    const value =
      (isKnown(payload) ? attempt(() => outputValueOf(payload, use)) : undefined) ??
      node.number('msg.payload', payload, OUTPUT_RANGES[use]);
    node.do(
      use === 'pwm' ? 'analogWrite' : 'servo_turn',
      pin,
      codeOf(value instanceof Num ? rounded('round', value) : Math.round(Number(value))),
    );
  };
}

function delay(node: ChipNode): Handler {
  const { stored } = node;
  const ms = Number(stored.timeout) * (MS_PER_UNIT[textOf(stored, 'timeoutUnits')] ?? 1000);
  if (stored.pauseType !== 'delay' || !(ms >= 0 && ms <= MOST_DELAY_MS))
    throw new Unsupported(
      'on the chip a delay node must delay each message by a fixed time, of 24 days at most',
    );
  const queue = new DelayQueue(node);
  const length = node.setting(`${node.name} ms`, 'int32_t', Math.round(ms));
  return (msg) => {
    if (msg.get('flush') !== undefined) throw new Unsupported('on the chip a delay node cannot be flushed');
    node.out.if(
      isSet(msg.get('reset')),
      () => queue.clear(),
      () => queue.add(msg, length),
    );
  };
}

export const STOCK_CHIPS = new Map<string, (node: ChipNode) => Handler | void>(
  Object.entries({
    'arduino in': arduinoIn,
    'arduino out': arduinoOut,
    switch: switchNode,
    change: changeNode,
    template: templateNode,
    delay,
  }),
);

export function wire(node: ChipNode): Handler {
  if (node.stored.mode === 'return')
    throw new Unsupported('the chip has no link call; use link nodes, or a subflow');
  return (msg) => node.send(0, msg);
}
