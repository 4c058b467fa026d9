import type { WebSocket } from 'ws';
import type { BoardWithMagnet, Magnet, MagnetMove } from '../../board/magnet.js';
import type { Touch } from '../../board/view.js';
import type { Board } from '../../engine/board.js';
import type { Boards } from '../../engine/boards.js';
import { FIRST_KEY_CONTACT, MAX_MATRIX_LINES } from '../../flow/keys.js';
import { A0, ALL_PIN_COUNT } from '../../flow/pins.js';
import type { Subject } from './feed.js';

const MAX_TOUCHES_PER_SECOND = 200;

const LAST_CONTACT = FIRST_KEY_CONTACT + MAX_MATRIX_LINES ** 2 - 1;

function isWhole(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function parseTouch(text: string): Touch | MagnetMove | undefined {
  try {
    const { type, contact, pin, place, down, value, dot } = JSON.parse(text) as Record<string, unknown>;
    if (type === 'magnet' && isWhole(dot, 0, MAX_MATRIX_LINES ** 2 - 1)) {
      if (contact === undefined) return { type, dot };
      return isWhole(contact, FIRST_KEY_CONTACT, LAST_CONTACT) ? { type, dot, contact } : undefined;
    }
    if (type === 'press' && isWhole(contact, 0, LAST_CONTACT) && typeof down === 'boolean')
      return { type, contact, down };
    if (type === 'set' && typeof place === 'string' && typeof value === 'number' && Number.isFinite(value))
      return { type, place, value };
    return type === 'turn' && isWhole(pin, A0, ALL_PIN_COUNT - 1) && isWhole(value, 0, 1023)
      ? { type, pin, value }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The board of a name, across deploys, and the hands that pages lay on it. */
export class BoardSubject implements Subject {
  /** The switch that the magnet holds closed. */
  private readonly underMagnet = new Set<number>();
  /** The buttons that each page holds down. */
  private readonly hands = new Set([this.underMagnet]);
  private magnet?: Magnet;
  private magnetMovedBy?: WebSocket;
  private board?: Board;

  constructor(
    private readonly boards: Boards,
    private readonly name: string,
    private readonly changed: () => void,
  ) {
    boards.on('change', this.follow);
    this.follow();
  }

  snapshot(): BoardWithMagnet {
    const problem = `the flows have none named "${this.name}"`;
    if (this.board) return { ...this.board.snapshot, magnet: this.magnet };
    return { state: 'down', problem, isEmulated: false, parts: [] };
  }

  join(page: WebSocket, mayAct: () => boolean): void {
    const held = new Set<number>();
    this.hands.add(held);
    let second = 0;
    let touches = 0;
    page.on('message', (data: Buffer) => {
      const now = Math.floor(performance.now() / 1000);
      touches = now === second ? touches + 1 : 1;
      second = now;
      const touch = parseTouch(data.toString());
      if (!touch) page.close(1008, 'not a press or a turn');
      else if (touches > MAX_TOUCHES_PER_SECOND) page.close(1008, 'too many touches');
      else if (!mayAct()) page.close(1008, 'the password is needed');
      else if (touch.type === 'magnet') this.moveMagnet(touch, page);
      else this.touch(touch, held);
    });
    page.on('close', () => {
      for (const contact of held) this.touch({ type: 'press', contact, down: false }, held);
      this.hands.delete(held);
      if (this.magnet && this.magnetMovedBy === page) this.moveMagnet({ dot: this.magnet.dot });
    });
  }

  close(): void {
    this.boards.off('change', this.follow);
    this.board?.unwatch(this.changed);
  }

  private readonly follow = (): void => {
    const board = this.boards.find(this.name);
    if (board === this.board) return;
    this.board?.unwatch(this.changed);
    this.board = board;
    this.magnet = undefined;
    this.underMagnet.clear();
    board?.watch(this.changed);
    this.changed();
  };

  /** It leaves its switch first, so that setting it on the same dot again is a new touch. */
  private moveMagnet({ dot, contact }: Magnet, page?: WebSocket): void {
    const { underMagnet } = this;
    for (const left of underMagnet) this.touch({ type: 'press', contact: left, down: false }, underMagnet);
    if (contact !== undefined) this.touch({ type: 'press', contact, down: true }, underMagnet);
    this.magnet = { dot, contact };
    this.magnetMovedBy = page;
    this.changed();
  }

  /** A button is down for as long as any page holds it. */
  private touch(touch: Touch, held: Set<number>): void {
    if (touch.type === 'press') {
      const isHeld = (): boolean => [...this.hands].some((hand) => hand.has(touch.contact));
      const wasHeld = isHeld();
      if (touch.down) held.add(touch.contact);
      else held.delete(touch.contact);
      if (isHeld() === wasHeld) return;
    }
    this.board?.touch(touch);
  }
}
