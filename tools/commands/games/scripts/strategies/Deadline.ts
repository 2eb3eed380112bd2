import { createContext, Script } from 'node:vm';
import { isContainer } from '../../../../../src/model/core/plainData.js';
import { debugConsole, IS_LOG_ON_SCREEN, writeLog } from '../debugConsole.js';
import { secondsToDecide, type Timekeeper } from './Timekeeper.js';

/** So many characters of a log may wait for the end of a task. A loop that logs must not fill the memory. */
const MAX_HELD = 1_000_000;

/** Stops a task in its own thread, even in the middle of a loop. It is too slow for the millions of a simulation. */
export class Deadline implements Timekeeper {
  /** This clock cannot be paused, so what might wait for a pipe is written after the task. */
  public readonly console: Console = debugConsole((text) => {
    this.held += text;
    if (IS_LOG_ON_SCREEN || this.held.length > MAX_HELD) this.flush();
  });

  private held = '';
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
    this.flush();
    return result;
  }

  private flush(): void {
    const text = this.held;
    this.held = '';
    if (text !== '') writeLog(text);
  }
}
