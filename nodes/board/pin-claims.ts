import { conflictOf, type PinClaim } from '../flow/claims.js';
import type { ClaimUse } from '../flow/pins.js';

/** Which nodes use which pins. The first to claim a pin keeps it. */
export class PinClaims {
  private claims: readonly PinClaim[] = [];

  add(claims: readonly PinClaim[]): void {
    const conflict = claims.map((claim) => conflictOf(claim, this.claims)).find(Boolean);
    if (conflict) throw new Error(conflict);
    this.claims = [...this.claims, ...claims];
  }

  remove(claims: readonly PinClaim[]): void {
    this.claims = this.claims.filter((claim) => !claims.includes(claim));
  }

  useOf(pin: number): ClaimUse | undefined {
    return this.claims.find((claim) => claim.pin === pin)?.use;
  }

  get buttonPins(): number[] {
    return this.claims.filter(({ use }) => use === 'input' || use === 'pullup').map(({ pin }) => pin);
  }
}
