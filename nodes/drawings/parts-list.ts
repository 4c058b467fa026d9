import { PINOUTS } from '../flow/pinouts.js';
import { FULL_COLUMNS, HALF_COLUMNS, type Bench, type Wire } from './bench.js';
import { FOOTPRINTS } from './footprints.js';

const PLAIN_JUMPER = 'jumper wire, male to male';
const RAIL_COUNT = 4;

function jumperFor({ from, to }: Wire): string {
  return [from, to].flatMap((end) => (end.on === 'module' && end.module.jumper) || [])[0] ?? PLAIN_JUMPER;
}

export function partsList({
  model,
  columns,
  plugged,
  modules,
  wires,
}: Bench): [count: number, item: string][] {
  const counts = new Map([[PINOUTS[model].item, 1]]);
  const add = (item: string, count = 1): unknown => counts.set(item, (counts.get(item) ?? 0) + count);
  add(`breadboard, ${columns === HALF_COLUMNS ? 'half' : 'full'} size`, Math.ceil(columns / FULL_COLUMNS));
  const { holder } = FOOTPRINTS[model];
  if (holder) add(holder);
  for (const { item, count, extras = [] } of modules) {
    add(item, count);
    for (const [number, extra] of extras) add(extra, number);
  }
  for (const item of plugged.map((part) => part.item).sort()) add(item);
  for (const wire of wires) add(jumperFor(wire));
  add(PLAIN_JUMPER, RAIL_COUNT * (Math.ceil(columns / FULL_COLUMNS) - 1));
  return [...counts].map(([item, count]) => [count, item]);
}
