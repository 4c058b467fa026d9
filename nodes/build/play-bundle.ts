// The last step of the build: the Play sidebar, which the editor loads when it is first opened.

import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT, PLAY_BUNDLE } from '../paths.js';

await build({
  bundle: true,
  minify: true,
  target: 'es2022',
  format: 'esm',
  loader: { '.css': 'text' },
  entryPoints: [join(PACKAGE_ROOT, 'nodes', 'editor', 'play', 'panel.ts')],
  outfile: PLAY_BUNDLE,
  logLevel: 'warning',
});
