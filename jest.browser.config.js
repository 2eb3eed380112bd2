import config from './jest.config.js';

export default { ...config, testMatch: ['**/*.browser.test.ts'], testPathIgnorePatterns: ['/fixtures/'] };
