import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { BYTE_MS } from '../board/protocol.js';
import { FIRST_KEY_CONTACT } from '../flow/keys.js';
import type { Command, Report } from './messages.js';
import { Uno } from './uno.js';

const ALERT_NAP_MS = 1;
/** After a touch the sketch has timers running: it debounces, scans again, or settles after waking. */
const ALERT_MS = 30;
/** Short enough that the other boards of the thread are not held up. */
const SLICE_MS = 2;
/** The time between two views, and the longest nap of a chip that has a clock. */
const FRAME_MS = 15;
/** Past this the lost time is dropped, so that a suspended computer does not replay hours. */
const MAX_LAG_MS = 250;
const LAG_NOTICE_MS = 3000;
/** A click's press and release can arrive together; no finger is that quick. */
const SHORTEST_PRESS_MS = 20;
const LONGEST_QUEUE_MS = 2000;

/** Paces an Uno to real time, and takes its commands. */
export class Pacer {
  readonly uno: Uno;
  /** When it next needs a step, by performance.now(). */
  dueAtMs = 0;
  isStopped = false;
  private readonly lastEdgeMs = new Map<number, number>();
  private originMs = performance.now();
  private goalMs?: number;
  private readonly commands: Command[] = [];
  private readonly transmitted: number[] = [];
  private isWatched = false;
  private isPaused = false;
  private lastView = '';
  private nextLookMs = 0;
  private touchedAtMs = -Infinity;
  private laggedAtMs = -Infinity;

  constructor(
    program: Uint8Array,
    private readonly port: MessagePort,
  ) {
    this.uno = new Uno(program);
    this.uno.onTransmit = (byte) => this.transmitted.push(byte);
    this.uno.onShort = (description) => this.report({ type: 'short', description });
  }

  /** Does a slice of what is due. Commands wait until the board has reached the time at which they were seen. */
  step(): void {
    const command = receiveMessageOnPort(this.port)?.message as Command | undefined;
    if (command) this.commands.push(command);
    else if (performance.now() < this.dueAtMs) return;

    const { uno } = this;
    const goalMs = (this.goalMs ??= this.presentMs());
    const stopMs = uno.chip.isClocked ? Math.min(goalMs, uno.nowMs + SLICE_MS) : goalMs;
    uno.runUntil(stopMs);
    if (this.transmitted.length > 0) this.report({ type: 'data', bytes: this.transmitted.splice(0) });
    this.dueAtMs = 0;
    if (stopMs < goalMs) return;

    this.goalMs = undefined;
    for (let next; (next = receiveMessageOnPort(this.port));) this.commands.push(next.message as Command);
    for (const each of this.commands.splice(0)) this.apply(each);
    const napMs = this.napMs();
    if (this.isWatched && (uno.nowMs >= this.nextLookMs || napMs === Infinity)) this.reportView();
    const lookMs = this.isWatched && napMs < Infinity ? this.nextLookMs : Infinity;
    this.dueAtMs = this.originMs + Math.min(uno.nowMs + napMs, lookMs);
  }

  protected apply(command: Command): void {
    const { uno } = this;
    if (command.type === 'write') uno.write(command.bytes);
    else if (command.type === 'press') this.press(command.contact, command.down);
    else if (command.type === 'turn') uno.turn(command.pin, command.value);
    else if (command.type === 'set') uno.models.at(command.place)?.set?.(command.value);
    // Powered with the board, or an LCD would still be starting when the flow first writes to it.
    else if (command.type === 'parts') uno.setParts(command.parts, 0);
    else if (command.type === 'reset') uno.reset();
    else if (command.type === 'stop') this.isStopped = true;
    else if (command.type === 'pause') this.isPaused = command.isPaused;
    else {
      this.isWatched = command.isWatched;
      this.lastView = '';
      this.nextLookMs = 0;
    }
  }

  private press(contact: number, down: boolean): void {
    const { uno } = this;
    // Keys share one queue, so that a burst of typing stays in order.
    const queue = Math.min(contact, FIRST_KEY_CONTACT);
    const spacedMs = (this.lastEdgeMs.get(queue) ?? -Infinity) + SHORTEST_PRESS_MS;
    const atMs = Math.min(Math.max(uno.nowMs, spacedMs), uno.nowMs + LONGEST_QUEUE_MS);
    this.lastEdgeMs.set(queue, atMs);
    this.touchedAtMs = atMs;
    uno.timeline.add(atMs, () => uno.setContact(contact, down));
  }

  /** The board's time that stands for now. */
  private presentMs(): number {
    const { chip, nowMs } = this.uno;
    if (this.isPaused) {
      this.originMs = performance.now() - nowMs;
      return nowMs;
    }
    const excessMs = performance.now() - this.originMs - nowMs - MAX_LAG_MS;
    if (chip.isClocked && excessMs > 0) {
      this.originMs += excessMs;
      this.laggedAtMs = performance.now();
    }
    return performance.now() - this.originMs;
  }

  /** How long until the host or a watcher could notice something. */
  private napMs(): number {
    if (this.isPaused) return Infinity;
    const { chip, timeline, nowMs } = this.uno;
    const isActive = chip.state === 'running' || chip.state === 'starting' || chip.hasPendingInterrupt;
    let nap = chip.isClocked ? FRAME_MS : Infinity;
    if (chip.twi.isBusy || nowMs < this.touchedAtMs + ALERT_MS) nap = ALERT_NAP_MS;
    if (isActive || chip.usart.isTransmitting) nap = BYTE_MS / 2;
    return Math.min(nap, timeline.nextMs - nowMs);
  }

  private reportView(): void {
    const { nowMs, chip } = this.uno;
    const view = {
      ...this.uno.view,
      isLagging: chip.isClocked && performance.now() - this.laggedAtMs < LAG_NOTICE_MS,
    };
    const serialised = JSON.stringify(view);
    if (serialised !== this.lastView) this.report({ type: 'view', view });
    this.lastView = serialised;
    this.nextLookMs = nowMs + FRAME_MS;
  }

  protected report(message: Report): void {
    this.port.postMessage(message);
  }
}
