import type { Size } from '../../flow/dots.js';

export type DecoderPart = {
  kind: 'decoder';
  available: number;
  data: number[];
  debounceMs?: number;
  /** Set where its switches lie under a chalkboard. */
  dots?: Size;
};
