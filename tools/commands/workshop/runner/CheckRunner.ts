import type { Bundle } from './bundleTests.js';
import { failureOf } from './failureOf.js';
import { type Check, type Failure, type Outcome, PROGRAM, type Program } from './Job.js';
import { playProgram } from './playProgram.js';
import { Surroundings } from './Surroundings.js';
import { type Test, TestCollector } from './TestCollector.js';
import { Watchdog } from './Watchdog.js';

const MOST_PRINTED = 10;

/** Runs each check up to its first failure. A test is reported as endless when it starts: it may be the last word. */
export class CheckRunner {
  public readonly surroundings: Surroundings = new Surroundings((text) => {
    this.note(text);
  });
  private readonly collector: TestCollector = new TestCollector();
  private readonly watchdog: Watchdog = new Watchdog();
  private readonly suites: Map<string, readonly Test[]> = new Map();
  private readonly passed: Set<Test> = new Set();
  private running: Outcome = { id: '', failure: null, printed: [] };

  public constructor(
    private readonly bundle: Bundle,
    private readonly report: (outcome: Outcome) => void,
  ) {}

  public async run({ id, tests }: Check): Promise<Outcome> {
    let printed: readonly string[] = [];
    for (const { file, words } of tests) {
      const loading = await this.attempt(id, file, '', () => this.load(file));
      if (loading.failure) return loading;
      const chosen = this.suites.get(file)?.filter(({ title }) => title.includes(words)) ?? [];
      if (chosen.length === 0) return { id, printed, failure: failed(file, words, 'missing') };
      for (const test of chosen.filter((each) => !this.passed.has(each))) {
        const outcome = await this.attempt(id, file, test.title, test.body);
        this.surroundings.stopTimers();
        if (outcome.failure) return outcome;
        this.passed.add(test);
        if (printed.length === 0) printed = outcome.printed;
      }
    }
    return { id, failure: null, printed };
  }

  /** What a program prints is its screen, and no trace. */
  public async play(program: Program): Promise<Outcome> {
    const ended = { id: PROGRAM, printed: [] };
    for (const [index, start] of this.bundle.programs.entries()) {
      const seed = index + 1;
      const title = program.isPage ? 'npm start' : `npm start -- --seed ${seed}`;
      const { failure } = await this.attempt(PROGRAM, program.entry, title, () =>
        playProgram(program, start, seed),
      );
      if (failure) return { ...ended, failure };
      const isHeld = this.surroundings.stopTimers() && !program.isPage;
      if (isHeld) return { ...ended, failure: failed(program.entry, title, 'timer') };
    }
    return { ...ended, failure: null };
  }

  private async load(file: string): Promise<void> {
    const load = this.bundle.suites[file];
    if (load && !this.suites.has(file)) this.suites.set(file, await this.collector.collect(load));
  }

  private async attempt(id: string, file: string, title: string, body: () => unknown): Promise<Outcome> {
    this.running = { id, failure: failed(file, title, 'endless'), printed: [] };
    this.report(this.running);
    this.watchdog.beat();
    try {
      await body();
      return { ...this.running, failure: null };
    } catch (error) {
      return { ...this.running, failure: failureOf(error, file, title) };
    }
  }

  private note(text: () => string): void {
    if (this.running.id === PROGRAM || this.running.printed.length >= MOST_PRINTED) return;
    const printed = [...this.running.printed, ...text().split('\n')].slice(0, MOST_PRINTED);
    this.running = { ...this.running, printed };
    this.report(this.running);
  }
}

function failed(file: string, title: string, kind: 'endless' | 'missing' | 'timer'): Failure {
  return { file, line: 0, title, cause: { kind } };
}
