import type { Link, Release } from '../../board/link.js';
import { unwanted } from '../../board/payloads.js';
import { followStatus, statusOf } from '../../board/status.js';
import { linkOf } from '../../board/stock-adapter.js';
import { parseTune, type Note } from '../../rules/tunes.js';
import { labelOf } from '../../wiring/flow.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

const MAX_TUNE_LENGTH = 10_000;
/** Each note ends this much early, so that two of the same pitch are heard as two. */
const GAP_SHARE = 0.1;

/** A board sounds one note at a time, so a new tune ends the one before, whichever node plays it. */
const stopTuneOn = new WeakMap<Link, Release>();

function tuneIn(payload: unknown): Note[] {
  if (typeof payload === 'number' || (typeof payload === 'string' && payload.length <= MAX_TUNE_LENGTH))
    return parseTune(String(payload));
  throw unwanted('msg.payload', 'a tune such as "C5:100 E5", or a frequency', payload);
}

export default runtime(definition, ({ RED, node, settings: { arduino, pin, tune } }) => {
  const link = linkOf(RED, arduino);
  node.on('close', link.claim(labelOf(node), [[pin, 'tone']]));
  followStatus(node, link, () => node.status(statusOf(link, 'connected')));

  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => clearTimeout(timer);
  node.on('close', stop);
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
