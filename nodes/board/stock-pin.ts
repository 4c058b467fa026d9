// What one `arduino in` or `arduino out` node has of its board. Its pin may be known only once the board has answered.

import type { Model } from '../flow/pinouts.js';
import { isOutput, type PinUse } from '../flow/pins.js';
import { pinOn } from './capabilities.js';
import type { InputListener } from './inputs.js';
import type { Link, Release } from './link.js';

interface Settings {
  text: string;
  use: PinUse;
  model?: Model;
  /** Names the node in the error of another that wants the pin. */
  owner(): string;
}

export class StockPin {
  listener?: InputListener;
  private pin?: number;
  /** What the node was given while it had no pin. */
  private owed?: number;
  private last?: number;
  private releases: Release[] = [];
  private pause?: NodeJS.Timeout;

  constructor(
    private readonly link: Link,
    private readonly settings: Settings,
  ) {}

  /** Throws if the board has no such pin, or another node has it. */
  attach(): void {
    const { link } = this;
    const { text, use, model } = this.settings;
    if (!link.pinout || this.pin !== undefined) return;
    const pin = pinOn(link.pinout, text, use, model);
    const claim = {
      pin,
      use,
      owner: this.settings.owner(),
      isShared: true,
      isForeign: link.pinout !== 'ours',
    };
    this.releases = isOutput(use)
      ? [link.pins.claimOutput(claim)]
      : [link.pins.claimAll([claim]), link.watch(pin, use === 'analog' ? this.paced() : this.tell)];
    this.pin = pin;
    if (this.owed !== undefined) this.write(this.owed);
  }

  /** What it was last given is written again when it has a pin. */
  detach(): void {
    clearTimeout(this.pause);
    for (const release of this.releases.splice(0)) release();
    this.pin = this.pause = undefined;
    this.owed = this.last;
  }

  write(value: number): void {
    this.last = value;
    this.owed = this.pin === undefined ? value : undefined;
    if (this.pin !== undefined) this.link.write(this.pin, value);
  }

  private readonly tell: InputListener = (value, occasion) => this.listener?.(value, occasion);

  /** One value at most in each sampling interval: the newest. */
  private paced(): InputListener {
    let newest: Parameters<InputListener> | undefined;
    const next = (): void => {
      const [reading, { intervalMs }] = [newest, this.link.wanted];
      this.pause = reading && intervalMs ? setTimeout(next, intervalMs) : undefined;
      newest = undefined;
      if (reading) this.tell(...reading);
    };
    return (...reading) => {
      newest = reading;
      if (!this.pause) next();
    };
  }
}
