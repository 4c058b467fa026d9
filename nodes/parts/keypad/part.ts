import type { Size } from '../../flow/dots.js';

export type KeypadPart = { kind: 'keypad'; rows: number[]; columns: number[]; labels: string[]; dots?: Size };
