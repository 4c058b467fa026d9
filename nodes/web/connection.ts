import { KEEP_ALIVE_MS, LOGIN_ENDED, type Welcome } from '../board/view.js';
import { access } from './access.js';
import { arcadeUrl } from './urls.js';

const RETRY_MS = 500;
const SILENCE_MS = 3 * KEEP_ALIVE_MS;

export const OFFLINE = 'No connection to the arcade. Trying again…';

/** A websocket to the arcade that comes back by itself. `onState` gets undefined while it is down. */
export class Connection<State, Request> {
  isWelcomed = false;
  private socket?: WebSocket;
  private timer?: number;

  constructor(
    private readonly path: string,
    private readonly onState: (state: State | undefined) => void,
  ) {
    this.open();
  }

  send(request: Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  close(): void {
    clearTimeout(this.timer);
    access.disconnected(this);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private open(): void {
    this.socket = new WebSocket(arcadeUrl(this.path).replace(/^http/, 'ws'));
    this.socket.onclose = ({ code }) => {
      if (code !== LOGIN_ENDED) return this.retry();
      access.loginEnded();
      this.open();
    };
    this.isWelcomed = false;
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectWord();
      if (!this.isWelcomed) access.connected(this, JSON.parse(data) as Welcome);
      else if (data !== '') this.onState(JSON.parse(data) as State);
      this.isWelcomed = true;
    };
    this.expectWord();
  }

  /** A network that is simply gone closes nothing. */
  private expectWord(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.retry, SILENCE_MS);
  }

  private readonly retry = (): void => {
    this.close();
    this.onState(undefined);
    this.timer = window.setTimeout(() => this.open(), RETRY_MS);
  };
}
