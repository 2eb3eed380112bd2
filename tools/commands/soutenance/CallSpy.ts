/** A method at work. `name` is `Class.method`, with the class that declares it. */
export type Call = Readonly<{ name: string; receiver: object; args: readonly unknown[] }>;

/** How a call ended. */
export type Outcome = Readonly<{ result: unknown } | { error: unknown }>;

export interface CallListener {
  entered(call: Call): void;
  left(call: Call, outcome: Outcome): void;
}

/** Tells a listener of each call to the methods of some classes, as a debugger's breakpoints would. */
export class CallSpy {
  private stack: readonly Call[] = [];
  private isHushed = false;

  public constructor(private readonly listener: CallListener) {}

  /** The outermost first. A call is among them while the listener is told of it. */
  public get running(): readonly Call[] {
    return this.stack;
  }

  /** `holder` is a class's prototype, or the class itself for its static methods. */
  public watch(owner: string, holder: object): void {
    const members: Record<string, { value?: unknown }> = Object.getOwnPropertyDescriptors(holder);
    for (const [key, { value: method }] of Object.entries(members)) {
      if (key === 'constructor' || typeof method !== 'function') continue;
      const apply = (_: unknown, receiver: object, args: unknown[]): unknown => {
        const run = (): unknown => Reflect.apply(method, receiver, args);
        return this.isHushed ? run() : this.follow({ name: `${owner}.${key}`, receiver, args }, run);
      };
      Reflect.set(holder, key, new Proxy(method, { apply }));
    }
  }

  /** What the listener itself calls is no part of the program. */
  public quietly<Result>(work: () => Result): Result {
    this.isHushed = true;
    try {
      return work();
    } finally {
      this.isHushed = false;
    }
  }

  private follow(call: Call, run: () => unknown): unknown {
    this.stack = [...this.stack, call];
    this.listener.entered(call);
    const leave = (outcome: Outcome): void => {
      this.listener.left(call, outcome);
      this.stack = this.stack.filter((other) => other !== call);
    };
    try {
      const result = run();
      if (result instanceof Promise) return result.finally(leave.bind(null, { result: undefined }));
      leave({ result });
      return result;
    } catch (error) {
      leave({ error });
      throw error;
    }
  }
}
