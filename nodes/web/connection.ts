import { KEEP_ALIVE_MS, type Welcome } from '../wiring/view.js';

const RETRY_MS = 500;
const SILENCE_MS = 3 * KEEP_ALIVE_MS;
const SCRIPT_URL = (document.currentScript as HTMLScriptElement).src;

export const OFFLINE = 'No connection to the arcade. Trying again…';

export function arcadeUrl(path: string): string {
  return new URL(path, SCRIPT_URL).href;
}

export function loginUrl(): string {
  return `/login?next=${encodeURIComponent(location.pathname)}`;
}

/** A websocket to the arcade that comes back by itself. `onState` gets undefined while it is down. */
export class Connection<State, Request> {
  /** False for a page that has not given the password. */
  mayAct = false;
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
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private open(): void {
    this.socket = new WebSocket(arcadeUrl(this.path).replace(/^http/, 'ws'));
    this.socket.onclose = this.retry;
    let isWelcomed = false;
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectWord();
      if (!isWelcomed) this.mayAct = (JSON.parse(data) as Welcome).mayAct;
      else if (data !== '') this.onState(JSON.parse(data) as State);
      isWelcomed = true;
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
