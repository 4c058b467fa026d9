// Installs the Debian packages that the tests lack, where that needs no password.
// With --all, also those of the slow tests.

import { spawnSync } from 'node:child_process';
import { ALL_PACKAGES, findProgram, missingPackages } from './tools.js';

const wanted = process.argv.includes('--all') ? Object.keys(ALL_PACKAGES) : undefined;
const missing = missingPackages(wanted);
const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
const run = (...words) => {
  const [program, ...args] = [...asRoot, ...words];
  return spawnSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
};

if (missing.length > 0 && findProgram('apt-get') && run('true')) {
  console.log(`Installing Debian packages for the tests: ${missing.join(' ')}`);
  run('apt-get', 'update');
  run(
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    'install',
    '-y',
    '--no-install-recommends',
    ...missing,
  );
}

const stillMissing = missingPackages(wanted).join(' ');
if (stillMissing) {
  console.log(`Some suites cannot run. To run them: sudo apt-get install ${stillMissing}`);
}
