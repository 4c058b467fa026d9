import { once } from 'node:events';
import { Server, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { UserError } from './user-error.js';

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const FORBIDDEN = 403;

/** A foreign Host is DNS rebinding; a foreign Origin is another site's page in the user's browser. */
function objectionTo({ headers: { host = '', origin } }: IncomingMessage): string | undefined {
  if (!LOOPBACK_HOST.test(host)) return 'This server answers only to localhost.';
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return 'This server does not take requests from other sites.';
  }
  return undefined;
}

/** Checks in `emit`, because socket.io and Node-RED add listeners that would bypass one of ours. */
export class GuardedServer extends Server {
  override emit(event: string, ...args: unknown[]): boolean {
    if (event !== 'request' && event !== 'upgrade') return super.emit(event, ...args);
    const objection = objectionTo(args[0] as IncomingMessage);
    if (event === 'request') {
      const response = (args[1] as ServerResponse).setHeader('X-Frame-Options', 'SAMEORIGIN');
      if (objection) response.writeHead(FORBIDDEN, { 'Content-Type': 'text/plain' }).end(`${objection}\n`);
    } else {
      const socket = (args[1] as Duplex).on('error', () => socket.destroy());
      if (objection)
        socket.end(`HTTP/1.1 ${FORBIDDEN} ${STATUS_CODES[FORBIDDEN]}\r\nConnection: close\r\n\r\n`);
    }
    return objection ? true : super.emit(event, ...args);
  }

  /** Returns the port, which the system chooses when asked for port 0. */
  async listenOnLoopback(port: number): Promise<number> {
    try {
      await once(this.listen(port, '127.0.0.1'), 'listening');
    } catch (cause) {
      const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const reason = isTaken ? 'is taken by another program' : `cannot be used (${(cause as Error).message})`;
      throw new UserError(`port ${port} ${reason}; choose another with --port`, { cause });
    }
    return (this.address() as AddressInfo).port;
  }
}
