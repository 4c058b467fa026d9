import { canSharePin, pinName, type PinUse } from '../wiring/pins.js';

export interface PinClaim {
  pin: number;
  use: PinUse;
  /** Names the node in the error that a later, conflicting claim gets. */
  owner: string;
}

/** Which nodes use which pins. The first to claim a pin keeps it. */
export class PinClaims {
  private readonly claims = new Set<PinClaim>();

  add(claims: readonly PinClaim[]): void {
    for (const { pin, use } of claims) {
      const holder = this.holderOf(pin);
      if (holder && !canSharePin(holder.use, use)) {
        throw new Error(`${pinName(pin)} is already used by ${holder.owner}`);
      }
    }
    for (const claim of claims) this.claims.add(claim);
  }

  remove(claim: PinClaim): void {
    this.claims.delete(claim);
  }

  holderOf(pin: number): PinClaim | undefined {
    return [...this.claims].find((claim) => claim.pin === pin);
  }

  get buttonPins(): number[] {
    return [...this.claims].filter(({ use }) => use === 'input' || use === 'pullup').map(({ pin }) => pin);
  }
}
