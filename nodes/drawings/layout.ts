// Decides the hole for every leg and wire. The picture, the parts list and the Fritzing file all show this.

import type { Part } from '../flow/parts.js';
import type { Model } from '../flow/pinouts.js';
import { FULL_COLUMNS, HALF_COLUMNS, type Bench } from './bench.js';
import { branchBus } from './bus.js';
import { ARDUINO_X, FOOTPRINTS } from './footprints.js';
import { inDrawingOrder } from './parts.js';
import { Layout } from './workbench.js';

export function layOut(parts: readonly Part[], model: Model): Bench {
  const { width, margin } = FOOTPRINTS[model];
  const layout = new Layout(ARDUINO_X + width + margin);
  for (const { part, drawing } of inDrawingOrder(parts)) drawing.layOut(part, layout);
  branchBus(layout);
  const { plugged, modules, wires, column } = layout;
  const columns = column <= HALF_COLUMNS ? HALF_COLUMNS : Math.max(FULL_COLUMNS, column);
  return { model, columns, plugged, modules, wires };
}
