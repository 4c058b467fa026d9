import { setTimeout as delay } from 'node:timers/promises';
import type { Link, Release } from '../board/link.js';
import { pinName, type PinUse } from '../flow/pins.js';
import type { Prompt } from './prompt.js';

/** How long a person gets to press or turn something. */
const PATIENCE_MS = 10_000;
export const LISTEN_MS = 200;

export function isYes(answer: string): boolean {
  return /^(y|$)/i.test(answer);
}

export function titleOf({ label, pin }: { label: string; pin: number }): string {
  return label === pinName(pin) ? label : `${label} (${pinName(pin)})`;
}

/** Tries a board's parts of one kind. It is the default export of the part's `check.ts`. */
export type PartCheck<P> = (doctor: Doctor, parts: P[]) => Promise<void>;

/** What a part's check works with: a real board, and the person in front of it. */
export class Doctor {
  constructor(
    readonly link: Link,
    readonly prompt: Prompt,
    readonly tell: (isWell: boolean, finding: string) => void,
  ) {}

  async confirm(question: string): Promise<boolean> {
    return isYes(await this.prompt.ask(`${question} [Y/n]`));
  }

  async waitFor(isDone: () => boolean): Promise<boolean> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!isDone() && performance.now() < deadline) await delay(10);
    return isDone();
  }

  /** Sets the pin up, and lists every value that it takes until the release. */
  record(pin: number, use: PinUse): { values: number[]; release: Release } {
    const values: number[] = [];
    const releases = [
      this.link.pins.claim('the doctor', [[pin, use]]),
      this.link.watch(pin, (value) => values.push(value)),
    ];
    return { values, release: () => releases.forEach((release) => release()) };
  }

  async listen(pin: number, use: PinUse): Promise<number[]> {
    const { values, release } = this.record(pin, use);
    await this.waitFor(() => values.length > 0);
    await delay(LISTEN_MS);
    release();
    return values;
  }

  /** The next key to go down. */
  async nextKey(request: string, presses: number[]): Promise<number | undefined> {
    presses.length = 0;
    console.log(request);
    await this.waitFor(() => presses.length > 0);
    return presses[0];
  }
}
