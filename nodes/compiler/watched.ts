// What a sketch needs so that an arcade can watch it. firmware/alone/watch.h answers most questions itself.

import { createHash } from 'node:crypto';
import type { FlowNode } from '../flow/stored.js';
import { acts, string } from './c/tree.js';
import type { Pass } from './pass.js';

const NO_STAMP = '00000000';

export function answerWatchers(pass: Pass, game: FlowNode): void {
  const { out, flow } = pass;
  const { key = 'game' } = (flow.settingsOf(game) ?? {}) as { key?: string };
  const name = string(`${NO_STAMP} of ${key}`);
  pass.needs('watch', () => out.do(acts('watch_begin', 'void', name)), { polls: ['watch_poll'] });
}

/** A hash of what the sketch's own files do. Comments, layout and a fixed seed have no say in it. */
export function stampOf(texts: string[]): string {
  const code = texts
    .join('')
    .replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\s+/g, '$1')
    .replace(/random_begin_with\(\d+UL\)/, 'random_begin()');
  return createHash('sha256').update(code).digest('hex').slice(0, NO_STAMP.length);
}

export function stamped(text: string, stamp: string): string {
  return text.replace(`\n  watch_begin("${NO_STAMP}`, `\n  watch_begin("${stamp}`);
}
