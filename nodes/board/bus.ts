// A board's I2C bus, for the flow's own devices. doc/protocol.md has the messages.

import { hexOf } from '../flow/hex.js';
import type { Channel } from './channel.js';
import { ARCADE } from './protocol.js';
import { checkOf } from './reports.js';
import type { Schedule } from './schedule.js';

export const MOST_WAITING = 64;
const MOST_TRIES = 5;
/** On the board's clock. A held bus takes 60 ms to give up, and the longest answer 20 ms to come. */
const ANSWER_MS = 100;
const TOKENS = 128;
const GROUP_BYTES = 4;

export interface Transfer {
  address: number;
  /** Written first. */
  bytes: readonly number[];
  readCount: number;
  /** Called once, with the bytes that were read or with the reason why not. */
  end(result: number[] | Error): void;
}

export interface BusOwner {
  readonly schedule: Schedule;
  /** Undefined while the board cannot listen. */
  readonly openChannel: Channel | undefined;
  /** Undefined while the board listens, or soon will. */
  readonly whyOutOfReach: string | undefined;
}

/** The line's bytes have seven bits, so four go as five: their top bits, then the rest of each. */
function packed(bytes: readonly number[]): number[] {
  return Array.from({ length: Math.ceil(bytes.length / GROUP_BYTES) }, (_, group) => {
    const four = Array.from({ length: GROUP_BYTES }, (__, place) => bytes[group * GROUP_BYTES + place] ?? 0);
    const tops = four.reduce((bits, byte, place) => bits | ((byte >> 7) << place), 0);
    return [tops, ...four.map((byte) => byte & 0x7f)];
  }).flat();
}

function unpacked([tops = 0, ...rest]: readonly number[]): number[] {
  return rest.map((byte, place) => byte | (((tops >> place) & 1) << 7));
}

/** Carries out transfers one at a time, in their order. */
export class Bus {
  /** The first is under way. */
  private queue: Transfer[] = [];
  private token = 0;
  private tries = 0;
  private resetsAtFirstTry = 0;
  private read: number[] = [];
  private cancelRetry?: () => void;

  constructor(private readonly owner: BusOwner) {}

  /** Throws if the board is out of reach, or too many wait. */
  add(transfer: Transfer): void {
    const { whyOutOfReach } = this.owner;
    if (whyOutOfReach) throw new Error(whyOutOfReach);
    if (this.queue.length === MOST_WAITING)
      throw new Error(
        `${MOST_WAITING} messages wait for the I2C bus, so this one is dropped; send them more slowly`,
      );
    if (this.queue.push(transfer) === 1) this.begin();
  }

  /** Takes back those that have not begun. */
  withdraw(transfers: ReadonlySet<Transfer>): void {
    this.queue = this.queue.filter((each, place) => place === 0 || !transfers.has(each));
  }

  /** For a change of the board's state. Nothing is kept for a board that has gone, since its values would be stale. */
  follow(): void {
    const { whyOutOfReach } = this.owner;
    if (!whyOutOfReach) return this.tries === 0 ? this.send() : undefined;
    for (const transfer of this.clear()) transfer.end(new Error(whyOutOfReach));
  }

  /** Forgets all transfers, and returns them. */
  clear(): Transfer[] {
    this.cancelRetry?.();
    return this.queue.splice(0);
  }

  onReport([token, group, ...data]: readonly number[]): void {
    const [transfer] = this.queue;
    if (!transfer || token !== this.token) return;
    if (group === ARCADE.EXCHANGE_FAILED) {
      const advice = 'check its address, its power and its wires to A4 and A5';
      return this.finish(new Error(`no I2C device answers at ${hexOf(transfer.address)}; ${advice}`));
    }
    if (group !== this.read.length / GROUP_BYTES) return;
    this.read.push(...unpacked(data));
    if (this.read.length >= transfer.readCount) this.finish(this.read.slice(0, transfer.readCount));
  }

  private begin(): void {
    this.token = (this.token + 1) % TOKENS;
    this.tries = 0;
    this.send();
  }

  /** The board knows a repeated request by its token, and only answers it again. A reset makes it forget. */
  private send(): void {
    const [transfer] = this.queue;
    const { schedule, openChannel } = this.owner;
    this.cancelRetry?.();
    if (!transfer) return;
    if (this.tries === MOST_TRIES)
      return this.finish(
        new Error(`no whole answer came from the board in ${MOST_TRIES} tries; check its USB cable`),
      );
    this.cancelRetry = schedule.alarm(schedule.clock.nowMs + ANSWER_MS, () => this.send());
    if (!openChannel) return;
    const { address, bytes, readCount } = transfer;
    if (this.tries === 0) this.resetsAtFirstTry = openChannel.resets;
    if (openChannel.resets !== this.resetsAtFirstTry) {
      const doubt = `the I2C device at ${hexOf(address)} may or may not have got this message`;
      return this.finish(new Error(`the board was reset before it answered, so ${doubt}`));
    }
    const request = [this.token, address, bytes.length, readCount, ...packed(bytes)];
    this.tries++;
    this.read = [];
    openChannel.sysex(ARCADE.EXCHANGE, ...request, checkOf(request));
  }

  private finish(result: number[] | Error): void {
    const transfer = this.queue.shift();
    this.begin();
    transfer?.end(result);
  }
}
