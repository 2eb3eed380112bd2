// Jest as it comes: each test file in a sandbox of its own, and a time limit on each test.
/** @type {import('@swc/core').Options} */
export const SWC_OPTIONS = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
};

export default {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/fixtures/', '\\.(browser|slow)\\.test\\.ts$'],
  // Generous, so that a slow machine fails no test: speed is measured by the benchmarks.
  testTimeout: 120_000,
  maxWorkers: '100%', // Jest would leave a core idle, which on a small laptop is half of them.
  testEnvironment: './scripts/jestEnvironment.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^pookemon$': '<rootDir>/index.ts',
    '^pookemon/(\\w+)$': '<rootDir>/src/app/$1/api.ts',
  },
  collectCoverageFrom: ['{src,tools}/**/*.ts'],
  transform: { '\\.ts$': ['@swc/jest', SWC_OPTIONS] },
};
