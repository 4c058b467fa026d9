import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of nodes/ that each folder may import. */
const LAYERS = {
  rules: [],
  wiring: ['rules'],
  board: ['wiring'],
  emulator: ['wiring', 'board'],
  scores: ['rules'],
  web: ['rules', 'wiring'],
  palette: ['rules', 'wiring', 'board', 'emulator', 'scores', 'web'],
  cli: ['rules', 'wiring', 'board', 'emulator', 'scores', 'palette'],
  build: ['rules', 'wiring', 'palette', 'cli'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const pattern = { regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports point one way.' };
  return {
    files: [`nodes/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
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
