/** Place 1 is the leftmost, and worth the most. */
export function worthOfPlace(place: number, width: number): number {
  return 1 << (width - place);
}

export function pressBit(pattern: number, place: number, width: number, toggles: boolean): number {
  const worth = worthOfPlace(place, width);
  return toggles ? pattern ^ worth : pattern | worth;
}

export function bitsOf(pattern: number, width: number): number[] {
  return Array.from({ length: width }, (_, index) => Number((pattern & worthOfPlace(index + 1, width)) > 0));
}

export function hasWrongBit(pattern: number, target: number): boolean {
  return (pattern & ~target) !== 0;
}

/**
 * "hold" means right if it stays so for a while. Time running out ends the wait for zero, which
 * no press completes, but not the wait after a press: that one shows that no more are coming.
 */
export function judge(
  pattern: number,
  target: number,
  isTimeUp: boolean,
): 'open' | 'hold' | 'right' | 'missed' {
  if (pattern !== target) return isTimeUp ? 'missed' : 'open';
  return isTimeUp && target === 0 ? 'right' : 'hold';
}

/** As in "8 + 4 + 1". */
export function sumOfBits(number: number): string {
  const digits = [...number.toString(2)];
  return digits
    .flatMap((digit, index) => (digit === '1' ? [worthOfPlace(index + 1, digits.length)] : []))
    .join(' + ');
}
