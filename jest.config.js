import sandboxed from './jest.sandbox.config.js';

// Without a sandbox, a worker loads each class once for all its test files, in half the time.
const shared = {
  ...sandboxed,
  runner: 'jest-light-runner/child-process',
  setupFiles: ['./scripts/testSetup.js'],
};

// Only the sandbox measures coverage.
export default process.argv.includes('--coverage') ? sandboxed : shared;
