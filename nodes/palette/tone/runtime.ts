import type { Link, Release } from '../../board/link.js';
import { runtime } from '../../engine/register.js';
import { unwanted } from '../../flow/payloads.js';
import definition from './definition.js';
import { parseTune, type Note } from './tunes.js';

const MAX_TUNE_LENGTH = 10_000;
/** Each note ends this much early, so that two of the same pitch are heard as two. */
const GAP_SHARE = 0.1;

/** A board sounds one note at a time, so a new tune ends the one before, whichever node plays it. */
const tuneStoppers = (): WeakMap<Link, Release> => new WeakMap();

function tuneIn(payload: unknown): Note[] {
  if (typeof payload === 'number' || (typeof payload === 'string' && payload.length <= MAX_TUNE_LENGTH))
    return parseTune(String(payload));
  throw unwanted('msg.payload', 'a tune such as "C5:100 E5", or a frequency', payload);
}

export default runtime(definition, (node, { arduino, pin, tune }) => {
  const link = node.link(arduino);
  node.onClose(link.pins.claim(node.place, [[pin, 'tone']]));
  node.showLink(link, () => 'connected');

  const stopTuneOn = node.arcade.keep(tuneStoppers);
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => clearTimeout(timer);
  node.onClose(stop);
  const play = ([note, ...rest]: Note[]): void => {
    if (note?.hz) link.playNote(pin, note.hz, Math.ceil(note.ms * (1 - GAP_SHARE)));
    if (note && rest.length > 0) timer = setTimeout(play, note.ms, rest);
  };

  return (msg) => {
    const notes = msg.reset ? [] : tune.length > 0 ? tune : tuneIn(msg.payload);
    stopTuneOn.get(link)?.();
    stopTuneOn.set(link, stop);
    play(notes);
  };
});
