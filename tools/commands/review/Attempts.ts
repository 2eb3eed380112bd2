import type { FailureExplainer } from '../files/FailureExplainer.js';

/** What fails is noted, and the rest is still read. */
export class Attempts {
  public readonly problems: string[] = [];

  public constructor(private readonly failures: FailureExplainer) {}

  public async of<Result>(action: () => Result | Promise<Result>): Promise<Result | null> {
    try {
      return await this.failures.attempt('', action);
    } catch (error) {
      if (!(error instanceof Error) || error.name === 'AbortError') throw error;
      this.problems.push(...error.message.split('\n'));
      return null;
    }
  }
}
