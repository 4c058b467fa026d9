export const POT_COUNTS = 1024;
/** How far past a band's edge the pot must go before the level changes. */
const HYSTERESIS_COUNTS = 8;

/** Levels count from 1, in equal bands. */
export function levelOf(reading: number, levelCount: number, previous?: number): number {
  const bandOf = (counts: number): number =>
    Math.min(levelCount, Math.max(1, 1 + Math.floor((counts * levelCount) / POT_COUNTS)));
  const nearby = [bandOf(reading - HYSTERESIS_COUNTS), bandOf(reading + HYSTERESIS_COUNTS)];
  return previous !== undefined && nearby.includes(previous) ? previous : bandOf(reading);
}

export interface Pace {
  firstSeconds: number;
  shortestSeconds: number;
  factor: number;
}

export function roundSeconds({ firstSeconds, shortestSeconds, factor }: Pace, roundsWon: number): number {
  return Math.max(Math.min(shortestSeconds, firstSeconds), firstSeconds * (1 - factor) ** roundsWon);
}
