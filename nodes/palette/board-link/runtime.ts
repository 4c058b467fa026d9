import { followStatus, statusOf } from '../../board/status.js';
import { linkOf } from '../../board/stock-adapter.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const link = linkOf(RED, settings.arduino);
  const onDown = (): void => node.send([{ topic: 'down', payload: link.problem }, null]);
  const onUp = (): void => node.send([null, { topic: 'up', payload: link.device.description }]);
  link.on('down', onDown).on('up', onUp);
  node.on('close', () => link.off('down', onDown).off('up', onUp));
  followStatus(node, link, () => node.status(statusOf(link, link.device.description)));
});
