// npm run bench [-- SECTION...]

import { cpus } from 'node:os';

const SECTIONS = ['board', 'games', 'scores', 'pages', 'commands', 'process', 'solvers'];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown) throw new Error(`no section "${unknown}"; there are: ${SECTIONS.join(', ')}`);

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}. Every board is emulated.`,
);
for (const name of asked.length > 0 ? asked : SECTIONS) await (await import(`./${name}.js`)).default();
process.exit(0);
