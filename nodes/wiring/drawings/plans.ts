import type { Part } from '../parts.js';
import { drawBreadboard } from './breadboard.js';
import { cautionsOf, pinTable, type Grid } from './circuit.js';
import { fritzingSketch } from './fritzing.js';
import { layOut, partsList } from './layout.js';
import { drawSchematic } from './schematic.js';

/** Everything needed to wire one board. */
export interface Plans {
  breadboard: string;
  schematic: string;
  fritzing?: string;
  pins: [pin: string, role: string][];
  shopping: [count: number, item: string][];
  cautions: string[];
}

/** Ask `pinClash` first. An encoder's dots are drawn 5x5, or 4x4 with four bits, unless `chalkboard` is given. */
export function plansOf(title: string, parts: readonly Part[], chalkboard?: Grid): Plans {
  const bench = layOut(parts, chalkboard);
  const cautions = cautionsOf(parts);
  return {
    breadboard: drawBreadboard(title, bench, cautions),
    schematic: drawSchematic(title, parts, chalkboard),
    fritzing: fritzingSketch(bench),
    pins: pinTable(parts),
    shopping: partsList(bench),
    cautions,
  };
}
