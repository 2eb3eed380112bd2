import { TestEnvironment } from 'jest-environment-node';
import { runInContext } from 'node:vm';

/** In Jest's sandbox each read of a global goes through a slow hook. As constants, the busiest cost nothing. */
export default class JestEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    const context = this.getVmContext();
    if (context) runInContext('const { Array, JSON, Map, Math, Number, Object, Set } = globalThis;', context);
  }
}
