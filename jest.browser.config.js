import config from './jest.sandbox.config.js';

export default { ...config, testMatch: ['**/*.browser.test.ts'], testPathIgnorePatterns: ['/fixtures/'] };
