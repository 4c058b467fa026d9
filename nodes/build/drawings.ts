// `npm run drawings`

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOC, generatedFiles } from './manual.js';

mkdirSync(join(DOC, 'drawings'), { recursive: true });
for (const [path, content] of Object.entries(await generatedFiles())) writeFileSync(join(DOC, path), content);
