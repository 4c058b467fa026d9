/** Draws evenly from `from` to `to`, both included. */
export type RandomInteger = (from: number, to: number) => number;

/** One draw, even over every number in the range but `excluded`. */
export function pickExcept(random: RandomInteger, from: number, to: number, excluded = from - 1): number {
  if (excluded < from || excluded > to || from === to) return random(from, to);
  const drawn = random(from, to - 1);
  return drawn >= excluded ? drawn + 1 : drawn;
}

export function numbersFrom(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, place) => from + place);
}
