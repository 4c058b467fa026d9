// The second step of the build: the bundles.

import '../check-node.js';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { formHtml } from '../editor/form.js';
import type { Starter } from '../editor/menu/index.js';
import { gamesWith, loadFrom, NODE_FOLDERS } from '../engine/catalogue.js';
import type { Definition } from '../flow/definition.js';
import type { FlowNode } from '../flow/stored.js';
import { PACKAGE_ROOT, PREVIEWS_FOLDER, WEB_BUNDLE } from '../paths.js';
import { keepComments } from './comments.js';

const NODES = join(PACKAGE_ROOT, 'nodes');
const BROWSER: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning' };

/** What New game starts from. */
function starter(): Starter {
  const read = (file: string): FlowNode[] =>
    JSON.parse(readFileSync(join(PACKAGE_ROOT, file), 'utf8')) as FlowNode[];
  return {
    game: read('examples/Blank game.json'),
    dashboard: read('flows.json').filter(({ type }) => type === 'ui-base' || type === 'ui-theme'),
  };
}

async function editorScript(): Promise<string> {
  const contents = [
    `import { startEditor } from './editor/index.js';`,
    ...NODE_FOLDERS.map((folder, i) => `import node${i} from './${folder}/definition.js';`),
    `startEditor([${NODE_FOLDERS.map((_, i) => `node${i}`).join()}], ${JSON.stringify(starter())});`,
  ].join('\n');
  const { outputFiles } = await build({ ...BROWSER, stdin: { contents, resolveDir: NODES }, write: false });
  return outputFiles.map(({ text }) => text).join('');
}

function formAndHelp(folder: string): string {
  const definition = loadFrom<Definition>(folder, 'definition.js');
  const help = readFileSync(join(NODES, folder, 'help.md'), 'utf8');
  return [
    `<script type="text/html" data-template-name="${definition.type}">\n${formHtml(definition)}\n</script>`,
    `<script type="text/markdown" data-help-name="${definition.type}">\n${help}</script>`,
  ].join('\n');
}

const editorHtml = [
  ...['editor.css', 'sketch/panel.css'].map(
    (file) => `<style>${readFileSync(join(NODES, 'editor', file), 'utf8')}</style>`,
  ),
  `<script type="text/javascript">${await editorScript()}</script>`,
  ...NODE_FOLDERS.map(formAndHelp),
];
writeFileSync(join(PACKAGE_ROOT, 'dist', 'palette', 'arcade.html'), editorHtml.join('\n'));

await build({
  ...BROWSER,
  stdin: {
    contents: ['.', ...gamesWith('web/index.js')]
      .map((folder) => `import './${folder}/web/index.js';`)
      .join(''),
    resolveDir: NODES,
  },
  loader: { '.css': 'text' },
  outfile: WEB_BUNDLE,
  // The dashboard adds the script again after a deploy, and an element can be defined only once.
  banner: { js: `if (!customElements.get('arcade-board')) {` },
  footer: { js: '}' },
});
// Previews are loaded when a form is opened, since the LCD's needs half a megabyte of tables.
await build({
  ...BROWSER,
  format: 'esm',
  entryPoints: NODE_FOLDERS.map((folder) => ({
    in: join(NODES, folder, 'preview.ts'),
    out: basename(folder),
  })).filter((entry) => existsSync(entry.in)),
  outdir: PREVIEWS_FOLDER,
});
// As one file, each emulator's thread starts sooner and needs no loader for CommonJS.
await build({
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  entryPoints: [join(PACKAGE_ROOT, 'nodes', 'emulator', 'worker.ts')],
  outfile: join(PACKAGE_ROOT, 'dist', 'emulator', 'worker.js'),
});
keepComments();
chmodSync(join(PACKAGE_ROOT, 'dist', 'cli', 'arcade.js'), 0o755);
