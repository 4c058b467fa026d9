import type { Block } from './symbols.js';
import type { Layout } from './workbench.js';

/** How one kind of part appears in every drawing. It is the default export of the part's `drawing.ts`. */
export interface PartDrawing<P> {
  /** Each Arduino pin that it takes, and what is on it. Parts on the I2C bus share its two pins. */
  pins(part: P): [pin: number, role: string][];
  isOnBus?(part: P): boolean;
  /** Plugs it in and wires it. The picture, the parts list and the Fritzing file follow from that. */
  layOut(part: P, layout: Layout): void;
  schematic(part: P): Block;
  /** Among parts of its kind, the lowest is drawn first. */
  rank?(part: P): number;
  /** Printed under the schematic only. */
  schematicNotes?(part: P): string[];
  /** What a builder must know, and what could not be checked. */
  cautions?(part: P): string[];
}
