import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { tempDir } from './launcher.js';

/** The C compiler's errors and warnings for the printed file alone, which is far quicker than a build. */
export function complaintsAbout({ name, files }) {
  const cwd = tempDir();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'sketch', path)), { recursive: true });
    writeFileSync(join(cwd, 'sketch', path), text);
  }
  const makefile = join(PACKAGE_ROOT, 'firmware', 'Makefile');
  const args = ['-s', '-f', makefile, 'SKETCH=sketch', 'BUILD=build', `build/sketch/${name}.ino.o`];
  const { stderr } = spawnSync('make', args, {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, MAKEFLAGS: '' },
  });
  rmSync(cwd, { recursive: true });
  return stderr;
}
