import { runtime } from '../../engine/register.js';
import definition, { commandIn } from './definition.js';

const FULL_DUTY = 255;

export default runtime(definition, (node, { arduino, pin, seconds }) => {
  const link = node.link(arduino);
  node.onClose(link.pins.claimOutput({ pin, use: 'pwm', owner: node.place }));
  const showStatus = node.showLink(link, () => {
    const { value, pulsePeriodMs } = link.wanted.pin(pin);
    return pulsePeriodMs ? 'pulsing' : value ? 'on' : 'off';
  });

  return ({ payload }) => {
    const command = commandIn(payload);
    if (command === 'pulse') link.write(pin, 0, Math.round(seconds * 1000));
    else link.write(pin, command * FULL_DUTY);
    showStatus();
  };
});
