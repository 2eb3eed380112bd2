import { format } from 'node:util';
import { ExitCall } from './ExitCall.js';

const WRITERS = ['log', 'info', 'debug', 'warn', 'error'] as const;

/** Takes over what a student's code may use to reach outside a test: the console, the exit and the timers. */
export class Surroundings {
  /** Ends the process for good. */
  public readonly exit: (code: number) => never = process.exit.bind(process);
  private readonly timers: Set<NodeJS.Timeout> = new Set();

  public constructor(onPrint: (text: () => string) => void) {
    const print = (...values: unknown[]): void => {
      onPrint(() => format(...values));
    };
    Object.assign(console, Object.fromEntries(WRITERS.map((name) => [name, print])));
    process.exit = (code): never => {
      throw new ExitCall(Number(code ?? 0));
    };
    this.watchTimers();
  }

  /** Stops the timers that repeat, and says whether one would have kept a program from ending. */
  public stopTimers(): boolean {
    const isHeld = [...this.timers].some((timer) => timer.hasRef());
    for (const timer of this.timers) clearInterval(timer);
    return isHeld;
  }

  private watchTimers(): void {
    const { setInterval: start, clearInterval: stop } = globalThis;
    Object.assign(globalThis, {
      setInterval: (act: () => void, period?: number): NodeJS.Timeout => {
        const timer = start(act, period);
        this.timers.add(timer);
        return timer;
      },
      clearInterval: (timer: NodeJS.Timeout): void => {
        this.timers.delete(timer);
        stop(timer);
      },
    });
  }
}
