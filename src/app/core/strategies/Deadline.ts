import { createContext, Script } from 'node:vm';
import { isContainer } from '../../../model/core/plainData.js';
import { secondsToDecide, type Timekeeper } from './Timekeeper.js';

/** Stops a task in its own thread, even in the middle of a loop. It is too slow for the millions of a simulation. */
export class Deadline implements Timekeeper {
  private readonly script = new Script('task()');
  private readonly context = createContext();

  public time<Result>(task: () => Result): Result | null {
    let result: Result | null = null;
    this.context.task = (): void => {
      result = task();
    };
    try {
      this.script.runInContext(this.context, { timeout: Math.ceil(1000 * secondsToDecide()) });
    } catch (error) {
      if (!isContainer(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    return result;
  }
}
