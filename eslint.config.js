import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', 'soutenance', 'tests/**/fixtures'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'tsconfig.page.json', 'tests/tsconfig.json'] },
    },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off', // The compiler knows the globals better.
      '@typescript-eslint/no-extraneous-class': [
        'error',
        { allowStaticOnly: true, allowWithDecorator: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Java style: everything declared, nothing cast, one class a file.
    files: ['{src,tools}/**/*.ts', '{examples,exercises}/**/*.ts'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-member-accessibility': 'error',
      '@typescript-eslint/prefer-readonly': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['{src,tools}/**/*.ts'], rules: { 'max-classes-per-file': 'error', 'no-console': 'error' } },
  {
    files: ['{src,tools}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^writeFile(Sync)?$/]',
          message: 'Files are written by writeWhole.',
        },
        {
          selector: 'ImportSpecifier[imported.name="rmSync"]',
          message: 'Some Node versions remove nothing under an accented path: use unlinkSync or fs/promises.',
        },
      ],
    },
  },
  {
    // No service locator: a class is handed what it needs. Only entry points and modules touch a container.
    files: ['{src,tools}/**/*.ts'],
    ignores: ['src/app/**', 'tools/entries/**', 'tools/commands/CommandLine.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { paths: [{ name: 'inversify', importNames: ['Container'] }], patterns: ['**/createContainer.js'] },
      ],
    },
  },
  // The steps are small programs, which print as one does in Java.
  {
    files: ['src/app/*/steps/*.ts', 'src/view/*/terminal/{ConsoleScreen,StandardConsole}.ts'],
    rules: { 'no-console': 'off' },
  },
  {
    // The rules print nothing, read no clock and are handed their randomness.
    files: ['src/{patterns,model,controller}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['*.js', '*.cjs'], extends: [typescript.configs.disableTypeChecked] },
);
