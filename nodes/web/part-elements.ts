import type { Kind, Part, PartOf } from '../flow/parts.js';
import i2c from '../parts/i2c/element.js';
import led from '../parts/led/element.js';
import pot from '../parts/pot/element.js';
import servo from '../parts/servo/element.js';
import type { BoardAtHand, PartElement } from './parts.js';

/** In the order in which they stand on the page. */
const ELEMENTS: { [K in Kind]?: PartElement<PartOf<K>> } = {
  i2c,
  led,
  pot,
  servo,
};

export const PART_STYLES = Object.values(ELEMENTS)
  .map(({ styles = '' }) => styles)
  .join('');

export function renderParts(parts: readonly Part[], board: BoardAtHand): unknown[] {
  return Object.entries<PartElement<Part>>(ELEMENTS).map(([kind, element]) =>
    parts.filter((part) => part.kind === kind).map((part) => element.render(part, board)),
  );
}
