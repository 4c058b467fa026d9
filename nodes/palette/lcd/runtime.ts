import { NO_LCD, type Release } from '../../board/link.js';
import { statusOf } from '../../board/status.js';
import type { Message } from '../../engine/behaviour.js';
import { runtime } from '../../engine/register.js';
import { numberIn } from '../../flow/payloads.js';
import { wiresOf } from '../../flow/stored.js';
import screens from '../lcd-screen/runtime.js';
import definition, { SHARE } from './definition.js';
import { fillIn } from './fill.js';
import { translate } from './template.js';

export default runtime(definition, (node, settings) => {
  const screen = screens.find(node, settings.screen);
  const { link } = screen;
  let stopWaiting: Release | undefined;
  node.onClose(() => stopWaiting?.());
  const showStatus = (): void =>
    node.show(
      link.isUp && link.isLcdMissing
        ? { fill: 'red', shape: 'ring', text: NO_LCD }
        : statusOf(link, 'connected'),
    );
  node.listen(link, 'status', showStatus);
  showStatus();

  const isWired = wiresOf(node.stored).flat().length > 0;
  const text = translate(settings.text, screen.phrases);
  const render = (msg: Message): string => fillIn(text, (source) => node.read(source, msg));

  return (msg) => {
    if (settings.shows === 'bar') screen.showBar(numberIn('msg.payload', msg.payload, SHARE));
    else screen.showText(render(msg), node.red.id);
    // Only the newest message waits, so that nothing piles up behind a slow or absent LCD.
    stopWaiting?.();
    if (stopWaiting && isWired) node.drop('a newer text came before this one was shown');
    stopWaiting = undefined;
    const send = (): void => {
      stopWaiting = undefined;
      node.send(0, msg);
    };
    if (link.isDrawn) node.lane.detour()(send);
    else stopWaiting = link.whenDrawn(send);
  };
});
