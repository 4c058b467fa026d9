import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomInteger } from './random.js';

/** The same seed gives the same draws. */
export function seededRandom(seed: number): RandomInteger {
  const generator = mersenne(seed);
  return (from, to) => uniformInt(generator, from, to);
}
