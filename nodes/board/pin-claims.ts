import { canSharePin, pinName, type PinUse } from '../wiring/pins.js';

/** A speaker's pin is an output that several nodes may play on; a data pin is read but not reported. */
export type ClaimUse = PinUse | 'tone' | 'data';

export interface PinClaim {
  pin: number;
  use: ClaimUse;
  /** Names the node in the error that a later, conflicting claim gets. */
  owner: string;
}

const TIMER_2_PWM_PINS = [3, 11];

function needsTimer2For({ pin, use }: PinClaim): string | undefined {
  return use === 'tone' || (use === 'pwm' && TIMER_2_PWM_PINS.includes(pin)) ? use : undefined;
}

/** Which nodes use which pins. The first to claim a pin keeps it. */
export class PinClaims {
  private readonly claims = new Set<PinClaim>();

  add(claims: readonly PinClaim[]): void {
    for (const claim of claims) {
      const holder = this.holderOf(claim.pin);
      if (holder && !canSharePin(holder.use, claim.use)) {
        throw new Error(`${pinName(claim.pin)} is already used by ${holder.owner}`);
      }
      const rival =
        needsTimer2For(claim) &&
        [...this.claims].find((other) => needsTimer2For(other) && other.use !== claim.use);
      if (rival) throw new Error(`tones and PWM on D3 or D11 need the same timer, which ${rival.owner} has`);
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
