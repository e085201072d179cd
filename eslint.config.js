import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders under src/ that each may import from. */
const LAYERS = {
  engine: [],
  solver: ['engine'],
  daily: ['engine'],
  storage: ['engine', 'daily'],
  app: ['engine', 'daily', 'storage', 'solver/messages'],
  ui: ['engine', 'daily', 'storage', 'app', 'solver/messages'],
  server: ['engine', 'daily'],
  cli: ['engine', 'solver', 'server'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  // Those folders that have folders inside reach their own with one `../`, and so are told apart by depth.
  const regex = (ups) => `^(\\.\\./){${ups}}(?!${[...allowed, '$'].join('|')})(${barred.join('|')})/`;
  const rule = (files, ups) => ({
    files: [files],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: regex(ups), message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.` },
          ],
        },
      ],
    },
  });
  return [rule(`src/${layer}/*.ts`, 1), rule(`src/${layer}/*/*.ts`, 2)];
});

export default defineConfig(
  globalIgnores(['dist', 'test-results']),
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'tsconfig.node.json', 'src/service-worker/tsconfig.json'] },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  layerRules,
  {
    files: ['src/engine/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'window', 'document'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
