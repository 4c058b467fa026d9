// Which uses of pins can stand together. The link, the editor and the export all ask here.

import { isOutput, pinName, type ClaimUse } from './pins.js';

export interface PinClaim {
  pin: number;
  use: ClaimUse;
  /** Names the node in the error that a conflicting claim gets. */
  owner: string;
  /** Set for an `arduino out` node, which may drive a pin together with others like it. */
  isShared?: boolean;
  /** Set on a board that runs another sketch, whose pins have only numbers and whose timers are not known. */
  isForeign?: boolean;
}

const TIMER_2_PWM_PINS = [3, 11];

/** Several nodes may read a pin in the same way, or share the bus; only the stock out nodes drive one together. */
function canShare(first: PinClaim, second: PinClaim): boolean {
  return first.use === second.use && (!isOutput(first.use) || Boolean(first.isShared && second.isShared));
}

function needsTimer2({ pin, use }: PinClaim): boolean {
  return use === 'tone' || (use === 'pwm' && TIMER_2_PWM_PINS.includes(pin));
}

export function conflictOf(claim: PinClaim, others: readonly PinClaim[]): string | undefined {
  const holder = others.find((other) => other.pin === claim.pin && !canShare(other, claim));
  if (holder)
    return `${claim.isForeign ? `pin ${claim.pin}` : pinName(claim.pin)} is also used by ${holder.owner}`;
  if (claim.isForeign) return undefined;
  const rival = needsTimer2(claim) && others.find((other) => needsTimer2(other) && other.use !== claim.use);
  return rival ? `tones and PWM on D3 or D11 need the same timer, which ${rival.owner} has` : undefined;
}
