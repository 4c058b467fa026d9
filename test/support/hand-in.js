import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { arcade, tempDir } from './launcher.js';

/** Runs `arcade export`, with these flows in the data folder if any are given. */
export async function exportHandIn({ flows, args = [], data = tempDir(), dir = tempDir() } = {}) {
  if (flows) writeFileSync(join(data, 'flows.json'), JSON.stringify(flows));
  const result = await arcade(['export', dir, '--data', data, ...args]).exited;
  return { ...result, dir, zip: join(dir, 'assignment-01.zip') };
}
