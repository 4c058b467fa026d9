// The nodes that use a board's pins, and the modes and the LCD set-up that follow from them.

import type { PinClaim } from '../flow/claims.js';
import { ONE_LCD_AT_MOST } from '../flow/parts.js';
import { I2C_PINS, type ClaimUse } from '../flow/pins.js';
import { UNUSED_PIN, type BoardState } from './board-state.js';
import { BLANK } from './lcd-memory.js';
import { isSameMessage, LCD_OFF, lcdSetUp } from './lcd-messages.js';
import type { Release } from './link.js';
import { PinClaims } from './pin-claims.js';

/** For flows that were stopped, and not started again. */
const LONGEST_HOLD_MS = 20_000;

export interface PinUsersListener {
  changed(): void;
  /** The LCD is wired in another way than before. */
  onOtherLcd(): void;
}

export class PinUsers {
  readonly claims = new PinClaims();
  private readonly heldPins = new Set<number>();
  /** Without `pins` it has a backpack. */
  private lcd?: { pins?: readonly number[]; users: number };
  private i2cDevices: readonly number[] = [];
  private holding?: NodeJS.Timeout;

  constructor(
    private readonly wanted: BoardState,
    private readonly listener: PinUsersListener,
  ) {}

  /** Throws, and takes none of them, if another node has one of the pins. */
  claim(owner: string, uses: readonly (readonly [pin: number, use: ClaimUse])[]): Release {
    return this.claimAll(uses.map(([pin, use]) => ({ pin, use, owner })));
  }

  claimAll(claims: readonly PinClaim[]): Release {
    this.claims.add(claims);
    for (const { pin, use: claimed } of claims) {
      const use = claimed === 'tone' ? 'output' : claimed === 'data' ? 'unused' : claimed;
      if (this.takeOver(pin) || this.wanted.pin(pin).use !== use)
        this.wanted.setPin(pin, { ...UNUSED_PIN, use });
    }
    this.listener.changed();
    return () => {
      this.claims.remove(claims);
      for (const { pin } of claims) if (!this.claims.useOf(pin)) this.wanted.setPin(pin, UNUSED_PIN);
      this.listener.changed();
    };
  }

  /** The pin is driven from its first `write` on. Once released it keeps its level for a node that a deploy may bring. */
  claimOutput(claim: PinClaim): Release {
    const { pin, use } = claim;
    this.claims.add([claim]);
    this.takeOver(pin);
    if (this.wanted.pin(pin).use !== use) this.wanted.setPin(pin, UNUSED_PIN);
    this.listener.changed();
    return () => {
      this.claims.remove([claim]);
      if (this.claims.useOf(pin)) return;
      this.heldPins.add(pin);
      clearTimeout(this.holding);
      this.holding = setTimeout(() => this.letGo(), LONGEST_HOLD_MS);
    };
  }

  /** Of the outputs that no node has claimed again. */
  letGo(): void {
    clearTimeout(this.holding);
    for (const pin of this.heldPins) this.wanted.setPin(pin, UNUSED_PIN);
    this.heldPins.clear();
    this.listener.changed();
  }

  /** The display keeps running after its release, so that a deploy does not restart it. */
  claimLcd(owner: string, pins?: readonly number[]): Release {
    if (this.lcd?.users && String(this.lcd.pins) !== String(pins)) throw new Error(ONE_LCD_AT_MOST);
    const claims = (pins ?? I2C_PINS).map((pin): PinClaim => ({ pin, use: pins ? 'output' : 'i2c', owner }));
    this.claims.add(claims);
    for (const { pin } of claims) if (this.heldPins.delete(pin)) this.wanted.setPin(pin, UNUSED_PIN);
    const lcd = (this.lcd = this.lcd?.users ? this.lcd : { pins, users: 0 });
    lcd.users++;
    this.followLcd();
    this.listener.changed();
    return () => {
      lcd.users--;
      this.claims.remove(claims);
      this.wanted.cells = this.wanted.cells.map(() => BLANK);
      this.listener.changed();
    };
  }

  /** A4 and A5, for a node that uses `bus`. The sketch takes them for each transfer, so nothing is set up. */
  claimBus(claims: readonly PinClaim[]): Release {
    this.claims.add(claims);
    for (const { pin } of claims) {
      // A backpack that no node uses any more can stay, and a parallel LCD on these pins cannot.
      if (this.lcd?.pins ? this.takeOver(pin) : this.heldPins.delete(pin))
        this.wanted.setPin(pin, UNUSED_PIN);
    }
    this.listener.changed();
    return () => this.claims.remove(claims);
  }

  /** The addresses that the flow's own nodes talk to, where no backpack is looked for. */
  setI2cDevices(addresses: readonly number[]): void {
    this.i2cDevices = addresses;
    if (this.followLcd()) this.listener.changed();
  }

  /** For a board with other pins. An LCD that is in use stays, since only our own sketch has one. */
  forget(): void {
    this.heldPins.clear();
    this.wanted.forgetPins();
    if (!this.lcd?.users) this.lcd = undefined;
    this.followLcd();
  }

  close(): void {
    clearTimeout(this.holding);
  }

  /** True if the pin was held. It is also taken from an LCD that no node uses any more. */
  private takeOver(pin: number): boolean {
    if (this.lcd?.users === 0 && (this.lcd.pins ?? I2C_PINS).includes(pin)) this.lcd = undefined;
    this.followLcd();
    return this.heldPins.delete(pin);
  }

  /** True if the LCD is to be set up in another way. */
  private followLcd(): boolean {
    const setUp = this.lcd ? lcdSetUp(this.lcd.pins, this.i2cDevices) : LCD_OFF;
    if (isSameMessage(setUp, this.wanted.lcd)) return false;
    this.wanted.lcd = setUp;
    this.listener.onOtherLcd();
    return true;
  }
}
