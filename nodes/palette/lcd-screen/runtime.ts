import type { Link } from '../../board/link.js';
import { linkOf } from '../../board/stock-adapter.js';
import { LCD_SIZES } from '../../wiring/parts.js';
import { configRuntime } from '../shared/register.js';
import { arcadeSettings } from '../shared/settings.js';
import definition from './definition.js';
import { Screen } from './screen.js';

/** The network may come up long after the game. */
const NOTICE_POLL_MS = 500;
const noticed = new WeakSet<Link>();

const { register, find } = configRuntime(definition, ({ RED, node, settings }) => {
  const link = linkOf(RED, settings.arduino);
  node.on('close', link.claimLcd('the LCD'));
  const screen = new Screen(link, LCD_SIZES[settings.size], settings.phrases);
  node.on('close', () => screen.close());

  const { startNotice } = arcadeSettings(RED);
  if (startNotice && !noticed.has(link)) {
    const poll = setInterval(() => {
      const notice = link.state === 'ready' ? startNotice() : undefined;
      if (!notice || !screen.showNotice(notice)) return;
      noticed.add(link);
      clearInterval(poll);
    }, NOTICE_POLL_MS);
    node.on('close', () => clearInterval(poll));
  }
  return screen;
});

export default register;
export const findScreen = find;
