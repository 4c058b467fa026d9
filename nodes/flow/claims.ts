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

/** What takes a timer for itself, and the pins that then have no PWM. */
const TIMERS = [
  { use: 'tone', name: 'tones', pwmPins: [3, 11] },
  { use: 'servo', name: 'servos', pwmPins: [9, 10] },
];

/** Several nodes may read a pin in the same way, or share the bus; only the stock out nodes drive one together. */
function canShare(first: PinClaim, second: PinClaim): boolean {
  return first.use === second.use && (!isOutput(first.use) || Boolean(first.isShared && second.isShared));
}

function timerOf({ pin, use }: PinClaim): (typeof TIMERS)[number] | undefined {
  return TIMERS.find((timer) => use === timer.use || (use === 'pwm' && timer.pwmPins.includes(pin)));
}

export function conflictOf(claim: PinClaim, others: readonly PinClaim[]): string | undefined {
  const holder = others.find((other) => other.pin === claim.pin && !canShare(other, claim));
  if (holder)
    return `${claim.isForeign ? `pin ${claim.pin}` : pinName(claim.pin)} is also used by ${holder.owner}`;
  if (claim.isForeign) return undefined;
  const timer = timerOf(claim);
  const rival = timer && others.find((other) => timerOf(other) === timer && other.use !== claim.use);
  if (!rival) return undefined;
  return `${timer.name} and PWM on ${timer.pwmPins.map(pinName).join(' or ')} need the same timer, which ${rival.owner} has`;
}
