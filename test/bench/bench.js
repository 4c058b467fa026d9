// npm run bench [-- SECTION...]

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const SECTIONS = [
  'board',
  'alone',
  'games',
  'scores',
  'pages',
  'editor',
  'sidebar',
  'compiler',
  'commands',
  'process',
  'solvers',
  'battery',
];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown) throw new Error(`no section "${unknown}"; there are: ${SECTIONS.join(', ')}`);

if (asked.length === 1) {
  await (await import(`./${asked[0]}.js`)).default();
  process.exit(0);
}
console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}. Every board is emulated.`,
);
// Each in a process of its own, or one would be timed collecting the garbage of those before it.
for (const name of asked.length > 0 ? asked : SECTIONS)
  execFileSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' });
