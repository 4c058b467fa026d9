import { infix, pure, word } from '../../compiler/c/tree.js';
import { chip } from '../../compiler/chip-node.js';
import { isTruthy } from '../../compiler/values/operations.js';
import { Unsupported } from '../../compiler/values/value.js';
import { boardOf } from '../../flow/boards.js';
import { partsOfKind } from '../../flow/parts.js';
import { pinName } from '../../flow/pins.js';
import { partsOf } from '../../flow/wiring.js';
import { Waiting } from '../../compiler/waiting.js';
import definition from './definition.js';
import { isTimed } from './timed.js';

export default chip(definition, (node, { wakePins }) => {
  const { flow } = node.pass;
  const buttons = partsOfKind(partsOf(flow, boardOf(flow, node.stored)), 'button');
  const unread = wakePins.find((pin) => !buttons.some((button) => button.pin === pin));
  if (unread)
    throw new Unsupported(`${pinName(unread)} cannot wake the board, since no arduino in node reads it`);
  // A button wakes the board even if its presses lead nowhere.
  for (const { pin, pullUp, label } of buttons)
    node.pass.needs(
      `pin ${pin}`,
      () => node.do('input_begin', node.pin(pin, label), word(pullUp ? 'INPUT_PULLUP' : 'INPUT')),
      { polls: ['input_poll'] },
    );
  const asleep = new Waiting(node, 'wait', { isOwn: true });
  asleep.on(isTimed(flow, node.stored) ? 'sleep_with_clock_has_ended' : 'sleep_has_ended', (msg) =>
    node.send(0, msg),
  );

  return (msg) => {
    const sets = wakePins.map((pin) => pure('pin_set_of', 'uint32_t', node.pin(pin)));
    const pins =
      sets.length > 0 ? sets.reduce((all, each) => infix(all, '|', each, 'uint32_t')) : word('ANY_BUTTON');
    node.out.if(
      isTruthy(node.out, msg.get('reset')),
      () => node.do('sleep_cancel', asleep.wait),
      () => asleep.start('sleep_start', msg, pins),
    );
  };
});
