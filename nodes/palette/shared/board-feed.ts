import type { WebSocket } from 'ws';
import type { BoardSnapshot, Touch } from '../../wiring/view.js';
import type { Board } from './board.js';

const FRAME_MS = 15;
/** A page that falls this far behind is dropped; it reconnects to the present. */
const MAX_UNSENT_BYTES = 1 << 20;
const MAX_TOUCHES_PER_SECOND = 200;

function parseTouch(text: string): Touch | undefined {
  try {
    const { type, pin, down, value } = JSON.parse(text) as Record<string, unknown>;
    if (typeof pin !== 'number') return undefined;
    if (type === 'press' && typeof down === 'boolean') return { type, pin, down };
    const isCount = typeof value === 'number' && value >= 0 && value <= 1023;
    return type === 'turn' && isCount ? { type, pin, value: Math.round(value) } : undefined;
  } catch {
    return undefined;
  }
}

/** Sends one board to the pages that show it, and passes their touches on. */
export class BoardFeed {
  /** The buttons that each page holds down. */
  private readonly pages = new Map<WebSocket, Set<number>>();
  private board?: Board;
  private frameTimer?: NodeJS.Timeout;
  private isBehind = false;

  constructor(private readonly name: string) {}

  get isEmpty(): boolean {
    return this.pages.size === 0;
  }

  setBoard(board: Board | undefined): void {
    if (board !== this.board) {
      this.board?.off('change', this.publish).setWatched(false);
      this.board = board;
      this.board?.on('change', this.publish).setWatched(true);
    }
    this.publish();
  }

  add(page: WebSocket, mayAct: () => boolean): void {
    const held = new Set<number>();
    this.pages.set(page, held);
    let second = 0;
    let touches = 0;
    page.on('message', (data: Buffer) => {
      const now = Math.floor(performance.now() / 1000);
      touches = now === second ? touches + 1 : 1;
      second = now;
      const touch = parseTouch(data.toString());
      if (!touch) page.close(1008, 'not a press or a turn');
      else if (touches > MAX_TOUCHES_PER_SECOND) page.close(1008, 'too many touches');
      else if (mayAct()) this.touch(touch, held);
      else page.close(1008, 'the password is needed');
    });
    page.on('error', () => page.terminate());
    page.on('close', () => {
      for (const pin of held) this.touch({ type: 'press', pin, down: false }, held);
      this.pages.delete(page);
    });
  }

  /** A button is down for as long as any page holds it. */
  private touch(touch: Touch, held: Set<number>): void {
    if (touch.type === 'press') {
      const isHeld = (): boolean => [...this.pages.values()].some((pins) => pins.has(touch.pin));
      const wasHeld = isHeld();
      if (touch.down) held.add(touch.pin);
      else held.delete(touch.pin);
      if (isHeld() === wasHeld) return;
    }
    this.board?.touch(touch);
  }

  /** The first change goes out at once, and later ones a frame at a time. */
  readonly publish = (): void => {
    this.isBehind = this.frameTimer !== undefined;
    if (this.isBehind || this.isEmpty) return;
    const problem = `The flows have no board named "${this.name}".`;
    const missing: BoardSnapshot = { state: 'down', problem, isEmulated: false, parts: [] };
    const text = JSON.stringify(this.board?.snapshot ?? missing);
    for (const page of this.pages.keys()) {
      if (page.bufferedAmount > MAX_UNSENT_BYTES) page.terminate();
      else page.send(text);
    }
    this.frameTimer = setTimeout(() => {
      this.frameTimer = undefined;
      if (this.isBehind) this.publish();
    }, FRAME_MS);
  };
}
