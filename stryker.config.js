// `npm run mutation`: see docs/testing.md.
export default {
  mutate: ['src/model/pookemon/**/*.ts', 'src/patterns/**/*.ts'],
  ignorePatterns: ['bench', 'dist', 'docs', 'soutenance', 'uml'],
  tsconfigFile: 'none', // Or Stryker would look for TypeScript beside itself, to rewrite paths that need no rewriting.
  buildCommand: 'node scripts/mutationBundle.js',
  testRunner: 'jest',
  testRunnerNodeArgs: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
  jest: {
    configFile: 'jest.sandbox.config.js',
    config: {
      testMatch: ['<rootDir>/tests/mutation.test.js'],
      transform: {},
      testEnvironment: './scripts/mutationEnvironment.js',
    },
    enableFindRelatedTests: false,
  },
  maxTestRunnerReuse: 100, // Jest never frees an ES module.
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  htmlReporter: { fileName: 'coverage/mutation.html' },
  jsonReporter: { fileName: 'coverage/mutation.json' },
  thresholds: { high: 95, low: 90, break: 90 },
};
