import { levelOf, unwanted, wordOf } from '../../board/payloads.js';
import { followStatus, statusOf } from '../../board/status.js';
import { linkOf } from '../../board/stock-adapter.js';
import { labelOf } from '../../wiring/flow.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

const FULL_DUTY = 255;

export default runtime(definition, ({ RED, node, settings: { arduino, pin, seconds } }) => {
  const link = linkOf(RED, arduino);
  node.on('close', link.claim(labelOf(node), [[pin, 'pwm']]));
  let doing = 'off';
  const showStatus = (): void => node.status(statusOf(link, doing));
  followStatus(node, link, showStatus);

  return ({ payload }) => {
    const level = levelOf(payload);
    if (level !== undefined) link.write(pin, level * FULL_DUTY);
    else if (wordOf(payload) === 'pulse') link.write(pin, 0, Math.round(seconds * 1000));
    else throw unwanted('msg.payload', '"pulse", "on" or "off"', payload);
    doing = level === undefined ? 'pulsing' : level ? 'on' : 'off';
    showStatus();
  };
});
