import type { Part } from '../flow/parts.js';
import { DEFAULT_MODEL, type Model } from '../flow/pinouts.js';
import { drawBreadboard } from './breadboard.js';
import { fritzingSketch } from './fritzing.js';
import { layOut } from './layout.js';
import { partsList } from './parts-list.js';
import { cautionsOf, pinTable } from './parts.js';
import { drawSchematic } from './schematic.js';

/** Everything needed to wire one board. */
export interface Plans {
  breadboard: string;
  schematic: string;
  fritzing?: string;
  pins: [pin: string, role: string][];
  shopping: [count: number, item: string][];
}

/** For parts with no `pinClash`. */
export function plansOf(title: string, parts: readonly Part[], model: Model = DEFAULT_MODEL): Plans {
  const bench = layOut(parts, model);
  return {
    breadboard: drawBreadboard(title, bench, cautionsOf(parts)),
    schematic: drawSchematic(title, parts, model),
    fritzing: fritzingSketch(bench),
    pins: pinTable(parts),
    shopping: partsList(bench),
  };
}
