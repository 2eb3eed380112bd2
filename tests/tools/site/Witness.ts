import { className } from '../../../src/controller/core/explain/className.js';
import { isContainer } from '../../../src/model/core/plainData.js';
import type { Program } from '../../../tools/commands/soutenance/loadProgram.js';

/** One run of a method. `returned` is the class of its result, and `event` the kind of its argument. */
export type Run = {
  method: string;
  receiver: object;
  callers: readonly Run[];
  event: unknown;
  returned?: string;
  start: number;
  end: number;
};

/** Writes down every run of a program's methods. It shares no code with the recorder, which it checks. */
export class Witness {
  private readonly runs: Run[] = [];
  private readonly running: Run[] = [];
  private time = 0;

  public constructor(modules: Program['modules']) {
    for (const [name, type] of modules.flatMap((module) => Object.entries(module))) {
      if (typeof type !== 'function') continue;
      for (const holder of [type, (type.prototype ?? {}) as object]) this.watch(name, holder);
    }
  }

  public tick() {
    return ++this.time;
  }

  /** The runs that were under way between the tick before and the tick after this one. */
  public around(tick: number) {
    return this.runs.filter(({ start, end }) => start <= tick && end >= tick - 1);
  }

  public innermostAt(tick: number) {
    return this.runs.findLast(({ start, end }) => start < tick && end >= tick);
  }

  private watch(owner: string, holder: object) {
    for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      const original: unknown = descriptor.value;
      if (typeof original !== 'function' || key === 'constructor') continue;
      const apply = (_: unknown, receiver: object, args: unknown[]) => {
        const [first] = args;
        const event: unknown = isContainer(first) ? Reflect.get(first, 'kind') : undefined;
        const callers = [...this.running];
        const run: Run = {
          method: `${owner}.${key}`,
          receiver,
          callers,
          event,
          start: this.time,
          end: Infinity,
        };
        this.runs.push(run);
        this.running.push(run);
        try {
          const result: unknown = Reflect.apply(original, receiver, args);
          if (isContainer(result)) run.returned = className(result);
          return result;
        } finally {
          run.end = this.time;
          this.running.pop();
        }
      };
      Reflect.set(holder, key, new Proxy(original, { apply }));
    }
  }
}
