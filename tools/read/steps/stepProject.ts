import * as v from 'valibot';
import { PAGE_TOOLS, pageFiles } from './pageFiles.js';
import type { Step } from './Step.js';
import { stepReadme } from './stepReadme.js';

/** The text of each file, by its path. */
export type ProjectTexts = ReadonlyMap<string, string>;

const VERSIONS = v.optional(v.record(v.string(), v.string()));
const MANIFEST = v.object({ engines: VERSIONS, dependencies: VERSIONS, devDependencies: VERSIONS });

const TOOLS = [
  '@eslint/js',
  '@jest/globals',
  '@swc/core',
  '@swc/jest',
  '@types/node',
  'eslint',
  'jest',
  'typescript',
  'typescript-eslint',
];

const JEST_CONFIG = `export default {
  roots: ['<rootDir>/tests'],
  extensionsToTreatAsEsm: ['.ts'],
  // An import names the compiled file, and Jest reads the source.
  moduleNameMapper: { '^(\\\\.{1,2}/.*)\\\\.js$': '$1' },
  transform: {
    '\\\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
        },
      },
    ],
  },
};
`;

const ESLINT_CONFIG = (rules: string): string => `import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  js.configs.recommended,
  typescript.configs.${rules}TypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Java style: everything declared, nothing cast, one class a file.
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-member-accessibility': 'error',
      'max-classes-per-file': 'error',
    },
  },
);
`;

const COMPILER_OPTIONS = {
  target: 'es2023',
  module: 'nodenext',
  types: ['node'],
  rootDir: 'src',
  outDir: 'dist',
  noEmitOnError: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  noImplicitOverride: true,
  verbatimModuleSyntax: true,
  experimentalDecorators: true,
  useDefineForClassFields: false,
  skipLibCheck: true,
};

/** A step as a project of its own. Its sources and tests keep their paths and their bytes. */
export function stepProject(step: Step): ProjectTexts {
  const compiled = step.outline.entry.replace(/\.ts$/, '.js');
  return new Map([
    ...[...step.sources, ...step.tests()].map((path) => [path, step.text(path)] as const),
    ['README.md', stepReadme(step)],
    ...(step.isPage ? pageFiles(step) : []),
    ...scaffolding(step, step.isPage ? 'tsc --noEmit && node start.js' : `tsc && node dist/${compiled}`),
  ]);
}

/** All that it takes to compile, test and start a step. */
export function scaffolding(step: Step, start: string, rules = 'strict'): ProjectTexts {
  const lib = step.isPage ? ['es2023', 'dom'] : ['es2023'];
  return new Map([
    ['LICENSE', step.text('LICENSE')],
    ['.gitignore', 'node_modules\ndist/\ncoverage/\n.DS_Store\n.idea/\n.vscode/\n'],
    ['package.json', json(manifestOf(step, start))],
    ['tsconfig.json', json({ compilerOptions: { ...COMPILER_OPTIONS, lib }, include: ['src'] })],
    [
      'tests/tsconfig.json',
      json({ extends: '../tsconfig.json', compilerOptions: { rootDir: '..', noEmit: true }, include: ['.'] }),
    ],
    ['jest.config.js', JEST_CONFIG],
    ['eslint.config.js', ESLINT_CONFIG(rules)],
  ]);
}

/** The very versions with which the step is tested: a later linter has new rules. */
function manifestOf(step: Step, start: string): object {
  const { engines, dependencies, devDependencies } = v.parse(MANIFEST, JSON.parse(step.text('package.json')));
  const versions = { ...dependencies, ...devDependencies };
  const listed = (names: readonly string[]): object =>
    Object.fromEntries(names.map((name) => [name, versions[name]?.replace(/^[\^~]/, '')]));
  return {
    name: `projet-${step.game}`,
    private: true,
    type: 'module',
    engines,
    scripts: {
      start,
      test: 'node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js',
      typecheck: 'tsc --noEmit && tsc -p tests',
      check: 'npm run typecheck && eslint src tests && npm test',
    },
    dependencies: listed(step.libraries()),
    devDependencies: listed([...TOOLS, ...(step.isPage ? PAGE_TOOLS : [])].sort()),
  };
}

function json(data: object): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}
