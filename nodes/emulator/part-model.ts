import type { BoardView } from '../board/view.js';
import type { Chip } from './chip.js';
import type { I2cDevice } from './twi.js';

/** An emulated part. Switches and jumpers need none, since they are the `Circuit` itself. */
export interface PartModel {
  /** Called whenever any pin of the chip may have changed, so it must be quick. */
  onPins?(chip: Chip, nowMs: number): void;
  /** Its place on the I2C bus. */
  readonly i2c?: { address: number; device: I2cDevice };
  /** Plain data for its element on the page. The view carries it in `states`, under the part's place. */
  state?(nowMs: number): unknown;
  /** For what the board's page shows as a whole: the LCD's glass, and the sound. */
  view?(nowMs: number): Partial<BoardView>;
  /** A hand has set it to a value, on the page. */
  set?(value: number): void;
}

export interface Surroundings {
  nowMs: () => number;
  poweredAtMs: number;
  /** The model of the same kind that stood in its place, before a deploy changed the part. */
  previous?: PartModel;
}

/** The default export of a part's `model.ts`. A part that a deploy leaves as it is keeps its model. */
export type ModelMaker<P> = (part: P, surroundings: Surroundings) => PartModel;
