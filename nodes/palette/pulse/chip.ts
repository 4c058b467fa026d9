import { chip } from '../../compiler/chip-node.js';
import { codeOf } from '../../compiler/values/numbers.js';
import { areSame } from '../../compiler/values/operations.js';
import { isKnown, Text } from '../../compiler/values/value.js';
import { attempt } from '../../flow/attempt.js';
import definition, { commandIn } from './definition.js';

export default chip(definition, (node, { pin: number, seconds }) => {
  const { out } = node;
  const pin = node.pin(number);
  const period = node.setting(
    `${node.label} period ms`,
    'int16_t',
    Math.round(seconds * 1000),
    '100 to 10000',
  );
  node.pass.needs('pulse', undefined, { polls: ['pulse_poll'] });
  const refuse = (): never => node.fail('msg.payload must be pulse, on or off');
  const obey = (command: number | 'pulse'): void =>
    command === 'pulse'
      ? node.do('pulse_start', pin, period)
      : node.do('pulse_hold', pin, codeOf(command === 1));

  return (msg) => {
    const payload = node.required('msg.payload', msg.get('payload'));
    const tryWords = ([first, ...rest]: string[]): void =>
      first === undefined
        ? refuse()
        : out.if(
            areSame(out, payload, first),
            () => obey(commandIn(first)),
            () => tryWords(rest),
          );
    if (isKnown(payload)) obey(attempt(() => commandIn(payload)) ?? refuse());
    else if (payload instanceof Text) tryWords(['pulse', 'on', 'off']);
    else node.do('pulse_hold', pin, codeOf(node.level('msg.payload', payload)));
  };
});
