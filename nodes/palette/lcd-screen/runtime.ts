import type { Link } from '../../board/link.js';
import { configRuntime } from '../../engine/register.js';
import { LCD_SIZES } from '../../flow/parts.js';
import definition from './definition.js';
import { Screen } from './screen.js';

/** The network may come up long after the game. */
const NOTICE_POLL_MS = 500;
const noticedBoards = (): WeakSet<Link> => new WeakSet();

export default configRuntime(definition, (node, settings) => {
  const link = node.link(settings.arduino);
  node.onClose(link.pins.claimLcd('the LCD', settings.wiring === 'parallel' ? settings.pins : undefined));
  const screen = new Screen(link, LCD_SIZES[settings.size], settings.phrases);
  node.onClose(() => screen.close());

  const { startNotice } = node.arcade.settings;
  const noticed = node.arcade.keep(noticedBoards);
  if (startNotice && !noticed.has(link)) {
    const poll = setInterval(() => {
      const notice = link.state === 'ready' ? startNotice() : undefined;
      if (!notice || !screen.showNotice(notice)) return;
      noticed.add(link);
      clearInterval(poll);
    }, NOTICE_POLL_MS);
    node.onClose(() => clearInterval(poll));
  }
  return screen;
});
