import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The 'flows' or the 'examples' of release 0.1.0. */
export const released = (name) =>
  JSON.parse(gunzipSync(readFileSync(new URL(`../fixtures/${name}-0.1.0.json.gz`, import.meta.url))));
