import { join } from 'node:path';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { filesOf, type Task, type TestChoice } from '../Task.js';
import type { Workshop } from '../Workshop.js';
import type { WorkshopMessages } from '../WorkshopMessages.js';
import { JEST, runTests } from './runTests.js';
import type { TypeChecker } from './TypeChecker.js';
import type { CompilerComplaint, TestResult, Verdict } from './Verdict.js';

/** Judges a workshop. A task is done when its tests pass and its files compile, whatever the code is. */
export class Examiner {
  private checker: TypeChecker | undefined;

  public constructor(
    private readonly workshop: Workshop,
    private readonly messages: WorkshopMessages,
  ) {}

  public get isInstalled(): boolean {
    return this.workshop.has(JEST);
  }

  /**
   * The tasks that were never touched need no run, but for the first, whose failing test is shown.
   * An abort stops the tests, and gives no verdict.
   */
  public async verdict(signal: AbortSignal): Promise<Verdict | null> {
    const { tasks } = this.workshop;
    const untouched = tasks.filter((task) => this.workshop.isUntouched(task));
    if (!this.isInstalled) {
      if (untouched.length === tasks.length) return { open: tasks, failure: null, typeErrors: [] };
      throw new UserError(this.messages.notInstalled(printable(this.workshop.folder)));
    }
    const tried = tasks.filter((task) => !untouched.slice(1).includes(task));
    const testing = this.resultsOf(tried, signal);
    const checking = this.typeErrors();
    // Jest must have ended even if the compiler fails, whose complaint is the clearer one.
    await Promise.allSettled([testing, checking]);
    if (signal.aborted) return null;
    const typeErrors = await checking;
    const results = await testing;

    const compiles = (task: Task): boolean => !typeErrors.some(({ file }) => filesOf(task).includes(file));
    const open = tasks.filter((task) => failureOf(task, results) !== null || !compiles(task));
    return { open, failure: open[0] ? failureOf(open[0], results) : null, typeErrors };
  }

  /** An endless test ends the run. The tasks before its own are then run again, without it. */
  private async resultsOf(tasks: readonly Task[], signal: AbortSignal): Promise<TestResult[]> {
    const choices = tasks.flatMap(({ tests }) => tests).filter(({ file }) => this.workshop.has(file));
    const results = await runTests(this.workshop.folder, choices, signal);
    const endless = results.find(({ cause }) => cause?.kind === 'endless');
    const stuck = endless ? tasks.findIndex((task) => concerns(task, endless)) : -1;
    return stuck <= 0 ? results : [...(await this.resultsOf(tasks.slice(0, stuck), signal)), ...results];
  }

  private async typeErrors(): Promise<CompilerComplaint[]> {
    const { TypeChecker } = await import('./TypeChecker.js');
    const settings = join(this.workshop.folder, 'tsconfig.json');
    const fault = TypeChecker.faultIn(settings);
    if (fault !== null) throw new UserError(printable(this.messages.badSettings(settings, fault)));
    this.checker ??= new TypeChecker(this.workshop.folder);
    // The same slip twice on a line is told once.
    return [...new Map(this.checker.complaints().map((error) => [JSON.stringify(error), error])).values()];
  }
}

function isChosen(result: TestResult, { file, words }: TestChoice): boolean {
  return result.file === file && result.title.includes(words);
}

function concerns({ tests }: Task, result: TestResult): boolean {
  return tests.some((test) => (result.title === '' ? test.file === result.file : isChosen(result, test)));
}

/** A test that did not run, because it was removed or skipped, counts as failed. */
function failureOf(task: Task, results: readonly TestResult[]): TestResult | null {
  const failed = results.find((result) => result.cause !== null && concerns(task, result));
  if (failed) return failed;
  const missing = task.tests.find((choice) => !results.some((result) => isChosen(result, choice)));
  return missing ? { file: missing.file, line: 0, title: missing.words, cause: { kind: 'missing' } } : null;
}
