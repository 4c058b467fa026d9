import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { NodeAPI } from 'node-red';
import { WebSocketServer } from 'ws';
import { WEB_BUNDLE } from '../../paths.js';
import { parseBoardAddress } from '../../wiring/boards.js';
import { KEEP_ALIVE_MS, type Welcome } from '../../wiring/view.js';
import { BoardFeed } from './board-feed.js';
import type { Boards } from './boards.js';
import { arcadeSettings } from './settings.js';

const MAX_TOUCH_BYTES = 256;

/** Serves the pages' script, and a websocket for each board. */
export function servePages(RED: NodeAPI, boards: Boards): void {
  RED.httpNode.get('/arcade/arcade.js', (_request, response) =>
    response.sendFile(WEB_BUNDLE, { dotfiles: 'allow' }),
  );

  const socketPath = `${RED.settings.httpNodeRoot || '/'}arcade/board`;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_TOUCH_BYTES });
  const feeds = new Map<string, BoardFeed>();
  boards.on('deployed', () => feeds.forEach((feed, name) => feed.setBoard(boards.find(name))));

  (RED.server as Server).on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');
    if (path !== socketPath) return;
    sockets.handleUpgrade(request, socket, head, (page) => {
      const { name } = parseBoardAddress(new URLSearchParams(query).get('name') ?? '');
      const feed = feeds.get(name) ?? new BoardFeed(name);
      feeds.set(name, feed);
      const mayAct = (): boolean => arcadeSettings(RED).mayAct?.(request) ?? true;
      page.send(JSON.stringify({ mayAct: mayAct() } satisfies Welcome));
      feed.add(page, mayAct);
      feed.setBoard(boards.find(name));

      // A page takes silence for a lost connection.
      const keepAlive = setInterval(() => page.send(''), KEEP_ALIVE_MS);
      page.on('close', () => {
        clearInterval(keepAlive);
        if (!feed.isEmpty) return;
        feed.setBoard(undefined);
        feeds.delete(name);
      });
    });
  });
}
