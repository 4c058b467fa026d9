import type { BoardState } from './board-state.js';
import type { Channel } from './channel.js';
import { readingsIn } from './inputs.js';
import { LcdPacer } from './lcd-pacer.js';
import { ARCADE, join7, split7 } from './protocol.js';
import type { Report } from './reports.js';
import type { Cause, Schedule } from './schedule.js';
import { StateWriter } from './state-writer.js';

export const HEARTBEAT_MS = 200;
/** Counted in beats and not in time, so that a stalled host does not blame the board. */
export const MISSED_BEATS_ALLOWED = 3;
const TOKENS = 128;
const CAUSES: Partial<Record<number, Cause>> = {
  [ARCADE.PORT_REPORT]: 'touch',
  [ARCADE.ANALOG]: 'touch',
  [ARCADE.KEYPAD]: 'touch',
  [ARCADE.DECODER]: 'touch',
  [ARCADE.MARK_DRAWN]: 'sight',
};

export interface SessionListener {
  /** Counts the flow's requests; marks tell how far the board has followed them. */
  readonly revision: number;
  readonly schedule: Schedule;
  onInput(input: number, value: number): void;
  onMarked(revision: number): void;
  onDrawn(revision: number): void;
  onLcdFound(address: number | undefined): void;
  onLcdRestarted(): void;
  onExchange(data: readonly number[]): void;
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
  private readonly lcdPacer = new LcdPacer(() => this.feedLcd());
  private isEnded = false;
  private token = 0;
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
    listener.schedule.clock.loseTrack();
    channel.on('report', this.onReport).on('damage', this.onDamage);
    this.restore();
  }

  get isAwake(): boolean {
    return this.power === 'awake';
  }

  get isLcdDrawn(): boolean {
    return this.lcd === 'drawn' && !this.writer.isLcdBehind;
  }

  get isSendingLcd(): boolean {
    return this.lcd === 'sending';
  }

  end(): void {
    this.isEnded = true;
    clearInterval(this.heartbeat);
    this.lcdPacer.stop();
    this.channel.off('report', this.onReport).off('damage', this.onDamage);
  }

  /** Sends what has changed. A sleeping board gets nothing until it is to wake, and a stopped one until it goes on. */
  sync(): void {
    if (this.listener.schedule.clock.isStopped) return;
    if (this.isAwake) {
      this.writer.writePins();
      if (!this.lcdPacer.isWaiting) this.feedLcd();
      if (this.wanted.wakePins && this.isLcdDrawn) this.doze(this.wanted.wakePins);
    } else if (!this.wanted.wakePins && this.power !== 'waking') {
      this.wake();
    }
  }

  mark(kind: number = ARCADE.MARK): void {
    if (!this.isAwake) return;
    this.token = (this.token + 1) % TOKENS;
    this.marks.set(this.token, {
      revision: this.listener.revision,
      digest: this.writer.sent.digest(),
      sentAtMs: performance.now(),
    });
    this.channel.sysex(kind, this.token);
  }

  /** Resets the board, and sets all that the flow wants. */
  reset(): void {
    if (this.isAwake) this.restore();
  }

  private restore(): void {
    this.marks.clear();
    this.lcd = 'drawn';
    this.writer.resetBoard();
    this.mark();
    this.sync();
  }

  private feedLcd(): void {
    while (this.writer.isLcdBehind) {
      this.lcd = 'sending';
      if (!this.lcdPacer.admits(this.channel.backlogMs)) return;
      this.writer.writeLcdPiece();
    }
    if (this.lcd === 'sending') this.markDrawn();
  }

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
    if (this.power === 'asleep' || this.listener.schedule.isHeld) return;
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
    // A stopped board may stand in the middle of a message.
    if (this.channel.backlogMs > HEARTBEAT_MS / 10 || this.listener.schedule.clock.isStopped) return;
    // It may have been the news of a waking press. If not, the board is sent back to sleep.
    if (this.power === 'asleep') this.wake();
    if (!this.isAwake) return;
    this.channel.clearLine();
    this.writer.requestInputs();
  };

  private readonly onReport = (report: Report): void => {
    const { schedule } = this.listener;
    // Counted here, since the flow may be too busy to take the report for a while.
    if (report.kind === ARCADE.MARK) this.missedBeats = 0;
    const isPower = report.kind === ARCADE.POWER;
    // The board's clock has stood still for an unknown time.
    if (isPower || this.power === 'asleep') schedule.clock.loseTrack();
    const atMs = schedule.clock.timeOf(report.stamp);
    schedule.report({
      atMs,
      cause: CAUSES[report.kind],
      happen: () => this.isEnded || this.take(report, atMs),
    });
  };

  private take(report: Report, atMs: number): void {
    const { listener } = this;
    const {
      kind,
      data: [first = 0],
    } = report;
    if (kind === ARCADE.MARK || kind === ARCADE.MARK_DRAWN) this.onMark(report, atMs);
    else if (kind === ARCADE.POWER) this.onPower(first);
    else if (kind === ARCADE.LCD_SETUP) listener.onLcdFound(first || undefined);
    else if (kind === ARCADE.LCD_RESTARTED) listener.onLcdRestarted();
    else if (kind === ARCADE.EXCHANGE) listener.onExchange(report.data);
    else if (kind === ARCADE.HOST) this.onRestart();
    else for (const [input, value] of readingsIn(report, this.writer.sent)) listener.onInput(input, value);
  }

  /** A sketch that has given up on its host says the same as one that has booted. */
  private onRestart(): void {
    const silentMs = this.isAwake ? performance.now() - this.heardAtMs : 0;
    this.listener.onEnded(
      silentMs < ARCADE.HOST_SILENCE_MS - HEARTBEAT_MS
        ? 'the board has restarted'
        : `this computer stalled for ${Math.round(silentMs / 1000)} s, so the board turned its outputs off`,
    );
  }

  private onMark({ kind, data: [token = 0, ...pair] }: Report, atMs: number): void {
    const mark = this.marks.get(token);
    if (!mark || !this.marks.delete(token)) return;
    this.heardAtMs = mark.sentAtMs;
    this.listener.schedule.clock.noteAnswer(atMs, mark.sentAtMs);
    if (mark.digest !== join7(...pair)) {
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
