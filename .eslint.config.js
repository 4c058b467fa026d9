import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const BENEATH_NODES = ['flow', 'board', 'scores', 'engine'];

/** The folders of nodes/ that each folder may import. None imports a game, and no game imports another. */
const LAYERS = {
  flow: [],
  scores: [],
  board: ['flow'],
  drawings: ['flow'],
  emulator: ['flow', 'board'],
  engine: ['flow', 'board', 'scores', 'emulator'],
  web: ['flow', 'board', 'scores', 'drawings'],
  editor: ['flow', 'board', 'web', 'drawings'],
  palette: [...BENEATH_NODES, 'web', 'editor', 'compiler'],
  compiler: BENEATH_NODES,
  data: BENEATH_NODES,
  'hand-in': [...BENEATH_NODES, 'drawings', 'data', 'compiler'],
  server: [...BENEATH_NODES, 'data', 'compiler'],
  cli: [...BENEATH_NODES, 'emulator', 'data', 'compiler', 'hand-in', 'server'],
  build: [...BENEATH_NODES, 'drawings', 'editor', 'data', 'compiler', 'hand-in'],
  games: [...BENEATH_NODES, 'drawings', 'web', 'editor', 'palette', 'compiler', 'hand-in', 'build'],
};
const GAMES = ['binary', 'mastermind', 'minesweeper'];

/** Each file in a part's folder belongs to the layer that uses it. */
const PART_FILES = { flow: 'part', emulator: 'model', drawings: 'drawing', web: 'element', cli: 'check' };

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const partFiles = forbidden.flatMap((other) => PART_FILES[other] ?? []);
  const patterns = [
    `^(\\.\\./)+(${[...forbidden, ...GAMES].join('|')})/`,
    ...partFiles.map((file) => `/parts/[^/]+/${file}`),
  ].map((regex) => ({ regex, message: 'Imports point one way.' }));
  return {
    files: [`nodes/${layer}/**`, ...(layer in PART_FILES ? [`nodes/parts/*/${PART_FILES[layer]}*.ts`] : [])],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
);
