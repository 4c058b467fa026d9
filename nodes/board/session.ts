import type { BoardState } from './board-state.js';
import type { Channel } from './channel.js';
import { ARCADE, join7, split7 } from './protocol.js';
import { StateWriter } from './state-writer.js';
import { afterWires } from './wires.js';

const HEARTBEAT_MS = 200;
/** Counted in beats and not in time, so that a stalled host does not blame the board. */
const MISSED_BEATS_ALLOWED = 3;
/** Above our commands: in a mark that loses its command, the token takes that place. */
const FIRST_TOKEN = 0x10;
const LAST_TOKEN = 0x7f;
/** The LCD gets the line only when it is about this close to empty. */
const LCD_BACKLOG_MS = 0.6;

export interface SessionListener {
  /** Counts the flow's requests; marks tell how far the board has followed them. */
  readonly revision: number;
  onMarked(revision: number): void;
  onDrawn(revision: number): void;
  onLcdFound(address: number | undefined): void;
  onAsleep(): void;
  onAwake(byPress: boolean): void;
  onEnded(reason: string): void;
}

/** Keeps one recognised sketch in the state that the flow wants, until it stops answering. */
export class Session {
  private power: 'awake' | 'dozing' | 'asleep' | 'waking' = 'awake';
  private readonly writer: StateWriter;
  private readonly marks = new Map<number, { revision: number; digest: number; sentAtMs: number }>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private lcdTimer?: NodeJS.Timeout;
  private token = LAST_TOKEN;
  private isRefreshDue = false;
  private missedBeats = 0;
  /** The LCD has been sent something that no mark has confirmed. */
  private lcd: 'drawn' | 'sending' | 'marked' = 'drawn';
  private drawnToken = 0;
  /** When the last mark that the board has answered was sent. */
  private heardAtMs = performance.now();

  constructor(
    private readonly channel: Channel,
    private readonly wanted: BoardState,
    private readonly listener: SessionListener,
  ) {
    this.writer = new StateWriter(channel, wanted);
    channel.on('sysex', this.onSysex).on('damage', this.onDamage);
    this.restore();
  }

  get isAwake(): boolean {
    return this.power === 'awake';
  }

  get isLcdDrawn(): boolean {
    return this.lcd === 'drawn' && !this.writer.isLcdBehind;
  }

  end(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.lcdTimer);
    this.lcdTimer = undefined;
    this.channel.off('sysex', this.onSysex).off('damage', this.onDamage);
  }

  /** Sends what has changed. A sleeping board gets nothing until it is to wake. */
  sync(): void {
    if (this.isAwake) {
      this.writer.writePins();
      if (!this.lcdTimer) this.feedLcd();
      if (this.wanted.wakePins && this.isLcdDrawn) this.doze(this.wanted.wakePins);
    } else if (!this.wanted.wakePins && this.power !== 'waking') {
      this.wake();
    }
  }

  mark(kind: number = ARCADE.MARK): void {
    if (!this.isAwake) return;
    this.token = this.token === LAST_TOKEN ? FIRST_TOKEN : this.token + 1;
    this.marks.set(this.token, {
      revision: this.listener.revision,
      digest: this.writer.sent.digest(),
      sentAtMs: performance.now(),
    });
    this.channel.sysex(kind, this.token);
  }

  private restore(): void {
    this.marks.clear();
    this.lcd = 'drawn';
    this.writer.resetBoard();
    this.mark();
    this.sync();
  }

  private feedLcd(): void {
    this.lcdTimer = undefined;
    while (this.writer.isLcdBehind) {
      this.lcd = 'sending';
      const { backlogMs } = this.channel;
      if (backlogMs > LCD_BACKLOG_MS) {
        this.lcdTimer = setTimeout(this.resumeLcd, Math.round(backlogMs));
        return;
      }
      this.writer.writeLcdPiece();
    }
    if (this.lcd === 'sending') this.markDrawn();
  }

  /** A press that is on its way through the flow gets its LED onto the line first. */
  private readonly resumeLcd = (): void =>
    afterWires(
      () => this.feedLcd(),
      () => this.lcdTimer !== undefined,
    );

  private markDrawn(): void {
    this.mark(ARCADE.MARK_DRAWN);
    this.drawnToken = this.token;
    this.lcd = 'marked';
  }

  private doze(wakePins: readonly number[]): void {
    const mask = wakePins.reduce((bits, pin) => bits | (1 << pin), 0);
    this.channel.sysex(ARCADE.POWER, ARCADE.POWER_ASLEEP, ...split7(mask, 3));
    this.power = 'dozing';
  }

  private wake(): void {
    this.power = 'waking';
    this.channel.rouse();
    this.channel.sysex(ARCADE.POWER, ARCADE.POWER_AWAKE);
  }

  /** Each beat repeats what may have been lost. */
  private beat(): void {
    if (this.power === 'asleep') return;
    if (this.missedBeats++ === MISSED_BEATS_ALLOWED) {
      this.listener.onEnded('the board has stopped answering');
    } else if (this.isAwake) {
      this.isRefreshDue = true;
      if (this.lcd === 'marked') this.markDrawn();
      this.mark();
    } else if (this.power === 'waking' || this.missedBeats > 1) {
      this.wake();
    }
  }

  private readonly onDamage = (): void => {
    if (this.isAwake && this.channel.backlogMs < HEARTBEAT_MS / 10) this.writer.requestInputs();
  };

  private readonly onSysex = (command: number, [first = 0, ...rest]: number[]): void => {
    if (command === ARCADE.MARK || command === ARCADE.MARK_DRAWN) this.onMark(command, first, join7(...rest));
    else if (command === ARCADE.POWER) this.onPower(first);
    else if (command === ARCADE.LCD_SETUP) this.listener.onLcdFound(first || undefined);
    else if (command === ARCADE.HOST) this.onRestart();
  };

  /** A sketch that has given up on its host says the same as one that has booted. */
  private onRestart(): void {
    const silentMs = this.isAwake ? performance.now() - this.heardAtMs : 0;
    this.listener.onEnded(
      silentMs < ARCADE.HOST_SILENCE_MS - HEARTBEAT_MS
        ? 'the board has restarted'
        : `this computer stalled for ${Math.round(silentMs / 1000)} s, so the board turned its outputs off`,
    );
  }

  private onMark(kind: number, token: number, digest: number): void {
    const mark = this.marks.get(token);
    if (!mark || !this.marks.delete(token)) return;
    this.missedBeats = 0;
    this.heardAtMs = mark.sentAtMs;
    if (mark.digest !== digest) {
      // A byte was lost or garbled on its way. Any command wakes a board that was dozing off.
      if (this.power === 'dozing') this.power = 'awake';
      if (this.isAwake) this.restore();
    } else if (kind === ARCADE.MARK) {
      // Only now, so that a press never waits behind both the beat and this.
      if (this.isRefreshDue && this.isAwake) this.writer.requestSomeInputs();
      this.isRefreshDue = false;
      this.listener.onMarked(mark.revision);
    } else {
      const isLatest = this.lcd === 'marked' && token === this.drawnToken;
      if (isLatest) this.lcd = 'drawn';
      this.listener.onDrawn(isLatest ? this.listener.revision : mark.revision);
      this.sync();
    }
  }

  private onPower(report: number): void {
    if (report === ARCADE.POWER_ASLEEP) {
      if (this.power !== 'dozing') return;
      this.power = 'asleep';
      this.missedBeats = 0;
      this.listener.onAsleep();
      return;
    }
    // The scan of a keypad with two rows reads as this report once it has lost its command.
    if (this.isAwake) this.onDamage();
    // While dozing, "awake" is a late answer to an earlier waking.
    if (this.isAwake || (this.power === 'dozing' && report === ARCADE.POWER_AWAKE)) return;
    this.power = 'awake';
    this.missedBeats = 0;
    this.heardAtMs = performance.now();
    this.listener.onAwake(report === ARCADE.POWER_PRESSED);
    this.sync();
    this.mark();
  }
}
