import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const OF_WORKERS = ['caches', 'fetch', 'Response', 'self', 'setTimeout', 'URL'];

export default defineConfig(
  { ignores: ['**/test-results'] },
  js.configs.recommended,
  {
    files: ['public/*.js'],
    languageOptions: { globals: Object.fromEntries(OF_WORKERS.map((name) => [name, 'readonly'])) },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
);
