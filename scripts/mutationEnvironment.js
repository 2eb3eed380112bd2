import JestEnvironment from './jestEnvironment.js';

/** One failing test is enough to kill a mutant, so the rest are not run. Jest's own `bail` waits for the end of a file. */
export default class MutationEnvironment extends JestEnvironment {
  hasFailed = false;

  /** @param {{ name: string, test: { mode?: string } }} event */
  handleTestEvent(event) {
    if (event.name === 'test_fn_failure') this.hasFailed = true;
    if (event.name === 'test_start' && this.hasFailed) event.test.mode = 'skip';
  }
}
