// Installs and builds what is missing or out of date. Plain JavaScript, since it runs before either.

import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');

/** @param {string} path @returns {number} */
function changedAt(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @param {string} command @returns {void} */
function npm(command) {
  // A failed install or build must not pass for a finished one.
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // The npm on a script's PATH is Node-RED's copy, which an install would delete under itself.
  const args = [process.env.npm_execpath ?? 'npm', ...command.split(' ')];
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const sources = readdirSync(join(root, 'nodes'), { recursive: true, encoding: 'utf8' });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing the packages. This happens once.');
  npm('ci --include=dev --no-audit --no-fund --loglevel=error');
} else if (sources.some((source) => changedAt(join('nodes', source)) > changedAt('dist/web/arcade.js'))) {
  npm('run --silent build');
}
