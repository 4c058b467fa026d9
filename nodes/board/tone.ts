import { split7 } from './protocol.js';

const CLOCK_HZ = 16_000_000;
/** Timer 2's dividers, from its clock select 3 on. */
const DIVIDERS = [32, 64, 128, 256, 1024];
const FIRST_CLOCK_SELECT = 3;

/** The data of a tone message. The pin toggles twice a period, on the finest divider that reaches. */
export function toneData(pin: number, hz: number, ms: number): number[] {
  const ticks = DIVIDERS.map((divider) => Math.round(CLOCK_HZ / divider / hz / 2));
  const index = ticks.findIndex((count) => count <= 256);
  return [pin, FIRST_CLOCK_SELECT + index, ...split7((ticks[index] ?? 1) - 1, 2), ...split7(ms, 2)];
}
