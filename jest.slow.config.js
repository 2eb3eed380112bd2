import config from './jest.sandbox.config.js';

export default {
  ...config,
  testMatch: ['**/*.slow.test.ts'],
  testPathIgnorePatterns: ['/fixtures/'],
  testTimeout: 600_000,
};
