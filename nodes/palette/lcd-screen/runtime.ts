import { linkOf } from '../../board/stock-adapter.js';
import { LCD_SIZES } from '../../wiring/parts.js';
import { configRuntime } from '../shared/register.js';
import definition from './definition.js';
import { Screen } from './screen.js';

const { register, find } = configRuntime(definition, ({ RED, node, settings }) => {
  const link = linkOf(RED, settings.arduino);
  node.on('close', link.claimLcd('the LCD'));
  const screen = new Screen(link, LCD_SIZES[settings.size]);
  node.on('close', () => screen.close());
  return screen;
});

export default register;
export const findScreen = find;
