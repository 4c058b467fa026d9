// The feed of the editor's Play sidebar. It is a chain of requests to the admin API and not a websocket,
// so that each report needs the editor's login anew, whichever kind that is.

import type { Response } from 'express';
import type { Arcade } from '../../engine/arcade.js';
import { PLAY_COMMANDS, type PlayReport } from '../../flow/play-report.js';
import { PLAY_BUNDLE } from '../../paths.js';
import { PlayViewer } from './play-viewer.js';

const FRAME_MS = 100;
/** A request is answered after this many frames, even if nothing is new. */
const MOST_FRAMES = 10;
/** A sidebar that has not asked for this long has gone. */
const SILENCE_MS = 5000;
const MOST_VIEWERS = 20;
const NOTHING_NEW: PlayReport = { happenings: [] };

interface Visitor {
  viewer: PlayViewer;
  /** Set while it has no question open. */
  silence?: NodeJS.Timeout;
}

function refuse(response: Response, status: number, text: string): void {
  response.status(status).type('text').send(text);
}

/** A sidebar names itself with an id of its own choice, and takes another for each tab. */
export function servePlay(arcade: Arcade): void {
  const { httpAdmin, auth } = arcade.RED;
  const visitors = new Map<string, Visitor>();
  const path = '/arcade/play/:id';

  httpAdmin.get('/arcade/play.js', (_request, response) =>
    response.sendFile(PLAY_BUNDLE, { dotfiles: 'allow' }),
  );

  const mayRead = ['flows.read', 'context.read'].map((permission) => auth.needsPermission(permission));
  httpAdmin.get(path, ...mayRead, ({ params: { id = '' }, query: { tab } }, response) => {
    const known = visitors.get(id);
    if (typeof tab !== 'string') return refuse(response, 400, 'Send "tab", the id of a tab.');
    if (known && !known.silence) return refuse(response, 429, 'Wait for the last answer.');
    if (!known && visitors.size === MOST_VIEWERS)
      return refuse(response, 429, `${MOST_VIEWERS} Play sidebars are open already. Close one.`);
    // Its login may have taken a while to check, and then nothing would tell that it has gone.
    if (response.closed) return;
    clearTimeout(known?.silence);
    const visitor: Visitor = { viewer: known?.viewer ?? new PlayViewer(arcade, tab) };
    visitors.set(id, visitor);

    const leave = (): void => {
      visitors.delete(id);
      visitor.viewer.close();
    };
    let frames = 0;
    const timer = setInterval(() => {
      const report = visitor.viewer.report();
      if (!report && ++frames < MOST_FRAMES) return;
      clearInterval(timer);
      visitor.silence = setTimeout(leave, SILENCE_MS).unref();
      response.set('Cache-Control', 'no-store').json(report ?? NOTHING_NEW);
    }, FRAME_MS);
    response.on('close', () => {
      clearInterval(timer);
      if (!visitor.silence) leave();
    });
  });

  httpAdmin.post(`${path}/:command`, auth.needsPermission('arcade.write'), ({ params }, response) => {
    const command = PLAY_COMMANDS.find((each) => each === params.command);
    const visitor = visitors.get(params.id ?? '');
    if (!command) return refuse(response, 400, `The commands are ${PLAY_COMMANDS.join(', ')}.`);
    if (!visitor) return refuse(response, 404, 'The sidebar has lost its connection. Try again.');
    const objection = visitor.viewer.obey(command);
    if (objection) refuse(response, 409, objection);
    else response.sendStatus(204);
  });
}
