import type { Board } from './board.js';
import type { Engine } from './engine.js';
import type { Game } from './game.js';
import type { Delivery, Lane } from './lane.js';
import { isTick } from './trace.js';

/** The board runs on for this long, so that it shows what the last event has sent it. A full LCD takes 30 ms. */
const SHOWING_MS = 40;
const MOST_KEPT_MESSAGES = 1000;

/**
 * Holds an emulated board and its games still, from when it is made until `end`. It falls between two events:
 * the board's reports and timers wait in its schedule, and messages from elsewhere wait here.
 */
export class Pause {
  /** While finishing, the last event is still on the wires. */
  private state: 'finishing' | 'still' | 'stepping' | 'ended' = 'stepping';
  private kept: { lane: Lane; delivery: Delivery }[] = [];
  private showing?: NodeJS.Timeout;
  private readonly games: Game[];
  private readonly stopListening: () => void;

  constructor(
    private readonly engine: Engine,
    private readonly board: Board,
    /** Whoever has last paused or stepped it. */
    public owner: object,
  ) {
    this.games = [...engine.games].filter(({ link }) => link === board.link);
    engine.pauses.set(board.link, this);
    for (const game of this.games) game.notePause();
    this.stopListening = engine.trace.listen((lane, { kind }) => {
      if (kind !== 'notice' && this.holds(lane)) this.halt();
    });
    board.showPaused(true);
    this.tell('Paused');
    this.halt();
  }

  get isStepping(): boolean {
    return this.state === 'stepping';
  }

  /** True if the message is not to be delivered now. */
  keeps(lane: Lane, delivery: Delivery): boolean {
    if (this.state !== 'still' || !this.holds(lane)) return false;
    if (isTick(delivery)) return true;
    if (this.kept.length < MOST_KEPT_MESSAGES) this.kept.push({ lane, delivery });
    else
      this.engine.trace.note(
        delivery.from,
        'dropped',
        `${MOST_KEPT_MESSAGES} messages wait for the paused game`,
      );
    return true;
  }

  /** Stands still as soon as the running event has ended. */
  halt(): void {
    if (this.state !== 'stepping') return;
    this.state = 'finishing';
    this.board.link.schedule.hold();
    let busy = this.games.length;
    for (const { lane } of this.games) {
      lane.whenIdle(() => {
        if (--busy > 0 || this.state !== 'finishing') return;
        this.state = 'still';
        this.stopBoardSoon();
      });
    }
  }

  /** Runs until the next event has ended. */
  step(): void {
    if (this.state !== 'still') return;
    this.state = 'stepping';
    this.startBoard();
    const first = this.kept[0]?.delivery;
    if (!first) return this.board.link.schedule.release();
    // One sending comes as a delivery for each wire.
    const end = this.kept.findIndex(
      ({ delivery: { from, msg } }) => from !== first.from || msg._msgid !== first.msg._msgid,
    );
    this.deliver(end < 0 ? this.kept.length : end);
  }

  end(cause?: string): void {
    this.state = 'ended';
    this.stopListening();
    this.engine.pauses.delete(this.board.link);
    this.board.showPaused(false);
    this.tell(cause ? `Resumed by ${cause}` : 'Resumed');
    this.startBoard();
    this.deliver(this.kept.length);
    this.board.link.schedule.release();
  }

  private holds(lane: Lane): boolean {
    return this.games.some((game) => game.lane === lane);
  }

  private tell(text: string): void {
    for (const { lane } of this.games) this.engine.trace.tell(lane, { kind: 'notice', text });
  }

  private deliver(count: number): void {
    for (const { lane, delivery } of this.kept.splice(0, count)) lane.deliver(delivery);
  }

  private stopBoardSoon(): void {
    const { isSendingLcd } = this.board.link;
    this.showing = setTimeout(
      () => (isSendingLcd ? this.stopBoardSoon() : this.board.setStopped(true)),
      SHOWING_MS,
    );
  }

  private startBoard(): void {
    clearTimeout(this.showing);
    this.board.setStopped(false);
  }
}
