import config from './jest.config.js';

export default {
  ...config,
  testMatch: ['**/*.slow.test.ts'],
  testPathIgnorePatterns: ['/fixtures/'],
  testTimeout: 600_000,
};
