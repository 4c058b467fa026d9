import { readFileSync } from 'node:fs';
import { parse } from 'intel-hex';
import { HEX_FILE } from '../paths.js';

/** The bytes of the committed hex, as they lie in flash. */
export function readSketch(): Buffer {
  return parse(readFileSync(HEX_FILE, 'ascii')).data;
}
