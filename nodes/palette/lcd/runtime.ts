import { NO_LCD, type Release } from '../../board/link.js';
import { numberIn, unwanted } from '../../board/payloads.js';
import { followStatus, statusOf } from '../../board/status.js';
import { findScreen } from '../lcd-screen/runtime.js';
import { runtime, type Message } from '../shared/register.js';
import { nameOfSource, readSource } from '../shared/sources.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';
import { MAX_TEXT_LENGTH, translate, type Placeholder } from './template.js';

function format(value: unknown, { source, radix }: Placeholder): string {
  const name = nameOfSource(source);
  if (radix)
    return numberIn(name, value, { min: 0, max: 2 ** 32, isWhole: true })
      .toString(radix)
      .toUpperCase();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'string' && value.length <= MAX_TEXT_LENGTH) return value;
  throw unwanted(name, `a number, or text of at most ${MAX_TEXT_LENGTH} characters`, value);
}

export default runtime(definition, (parts) => {
  const { RED, node, settings } = parts;
  const screen = findScreen(RED, settings.screen);
  const { link } = screen;
  let stopWaiting: Release | undefined;
  node.on('close', () => stopWaiting?.());
  followStatus(node, link, () => {
    const isMissing = link.isUp && link.isLcdMissing;
    node.status(isMissing ? { fill: 'red', shape: 'ring', text: NO_LCD } : statusOf(link, 'connected'));
  });

  const text = translate(settings.text, screen.phrases);
  const render = (msg: Message): string =>
    text
      .map((piece) =>
        typeof piece === 'string' ? piece : format(readSource(parts, piece.source, msg), piece),
      )
      .join('');

  return (msg, send) => {
    if (isStale(msg)) return;
    if (settings.shows === 'bar') screen.showBar(numberIn('msg.payload', msg.payload, { min: 0, max: 1 }));
    else screen.showText(render(msg), node.id);
    // Only the newest message waits, so that nothing piles up behind a slow or absent LCD.
    stopWaiting?.();
    stopWaiting = link.whenDrawn(() => send(msg));
  };
});
