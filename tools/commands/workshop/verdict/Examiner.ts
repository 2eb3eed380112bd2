import { join } from 'node:path';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { groupBy } from '../../../read/groupBy.js';
import { filesOf, type Task } from '../course/Task.js';
import { DesignJudge } from '../design/DesignJudge.js';
import { type Check, type Outcome, PROGRAM } from '../runner/Job.js';
import type { Workshop } from '../Workshop.js';
import type { WorkshopMessages } from '../WorkshopMessages.js';
import { runTests } from './runTests.js';
import type { TypeChecker } from './TypeChecker.js';
import { type CompilerComplaint, type Finding, NOT_RUN, Verdict } from './Verdict.js';

/** The id of the step's tests that belong to no task. */
const OTHER_TESTS = 'the other tests';

type Outcomes = ReadonlyMap<string, Outcome>;

/** Judges a workshop. A task is done when the course's tests pass and its files compile, whatever the code is. */
export class Examiner {
  private readonly judge: DesignJudge;
  private checker: TypeChecker | undefined;

  public constructor(
    private readonly workshop: Workshop,
    private readonly messages: WorkshopMessages,
  ) {
    this.judge = new DesignJudge(workshop, messages.design);
  }

  public get isInstalled(): boolean {
    return this.workshop.has('node_modules/typescript');
  }

  /** An abort stops the tests, and gives no verdict. */
  public async verdict(signal: AbortSignal): Promise<Verdict | null> {
    const { allTasks, tasks, folder } = this.workshop;
    if (!this.isInstalled) {
      if (tasks.every((task) => this.workshop.isUntouched(task))) return this.verdictOn(new Map(), []);
      throw new UserError(this.messages.notInstalled(printable(folder)));
    }
    const testing = this.outcomesOf(allTasks, true, signal);
    const checking = this.typeErrors();
    // The tests must have ended even if the compiler fails, whose complaint is the clearer one.
    await Promise.allSettled([testing, checking]);
    if (signal.aborted) return null;
    const typeErrors = await checking;
    return this.verdictOn(await testing, typeErrors);
  }

  private async verdictOn(outcomes: Outcomes, typeErrors: readonly CompilerComplaint[]): Promise<Verdict> {
    const findings = new Map<Task, Finding>();
    for (const task of this.workshop.allTasks) {
      const isTested = 'tests' in task;
      const tested = isTested ? findingOf(outcomes.get(task.id)) : { ...NOT_RUN, isDone: true };
      const files = this.filesToCompile(task);
      const ownErrors = typeErrors.filter(({ file }) => files.includes(file));
      const works = tested.isDone && ownErrors.length === 0;
      const remarks = task.kind === 'code' ? [] : await this.judge.remarksOn(task, works);
      findings.set(task, {
        ...tested,
        remarks,
        typeErrors: ownErrors,
        isDone: works && remarks.length === 0,
      });
    }
    const others = findingOf(outcomes.get(OTHER_TESTS));
    const whole = others.isDone ? findingOf(outcomes.get(PROGRAM)) : others;
    return new Verdict(this.workshop, findings, typeErrors, whole);
  }

  /** A creation also answers for the classes that the student wrote behind its entry. */
  private filesToCompile(task: Task): string[] {
    if (task.kind !== 'create' || this.checker === undefined) return filesOf(task);
    const { course, step } = this.workshop;
    return this.checker.filesBehind(task.entry.file, course.step(step).sources);
  }

  /** An endless test ends the run. The later tasks that do not need its own are then run without it. */
  private async outcomesOf(
    tasks: readonly Task[],
    withStep: boolean,
    signal: AbortSignal,
  ): Promise<Outcomes> {
    const { course, folder, step } = this.workshop;
    const code = tasks.filter((task) => task.kind === 'code');
    const exercises = tasks.filter((task) => task.kind === 'create');
    const required = [...code, ...(withStep ? [this.otherTests()] : [])];
    const checks = [...required, ...exercises].map(({ id, tests }) => ({ id, tests }));
    if (checks.length === 0) return new Map();
    const program = withStep
      ? { ...course.programOf(course.step(step)), after: required.map(({ id }) => id) }
      : null;
    const outcomes = await runTests({ folder, checks, program, ownTests: this.ownTests() }, signal);

    const stuck = tasks.filter(({ id }) => outcomes.get(id)?.failure?.cause.kind === 'endless');
    if (stuck.length === 0) return outcomes;
    const rest = tasks.filter(
      (task) => !outcomes.has(task.id) && !course.needsOf(task).some((need) => stuck.includes(need)),
    );
    return new Map([...outcomes, ...(await this.outcomesOf(rest, false, signal))]);
  }

  private otherTests(): Check {
    const { course, step } = this.workshop;
    const suites = course.filesOf(course.step(step)).filter((path) => path.endsWith('.test.ts'));
    return { id: OTHER_TESTS, tests: suites.map((file) => ({ file, words: '' })) };
  }

  private ownTests(): Record<string, string[]> {
    const blanks = this.workshop.tasks
      .flatMap((task) => task.blanks)
      .filter(({ file }) => file.startsWith('tests/'));
    const byFile = [...groupBy(blanks, ({ file }) => file)];
    return Object.fromEntries(byFile.map(([file, own]) => [file, own.map(({ member }) => member)]));
  }

  private async typeErrors(): Promise<CompilerComplaint[]> {
    const { TypeChecker } = await import('./TypeChecker.js');
    const settings = join(this.workshop.folder, 'tsconfig.json');
    const fault = TypeChecker.faultIn(settings);
    if (fault !== null) throw new UserError(printable(this.messages.badSettings(settings, fault)));
    this.checker ??= new TypeChecker(this.workshop.folder);
    const entries = this.workshop.allTasks.flatMap((task) => (task.kind === 'create' ? task.entry.file : []));
    // The same slip twice on a line is told once.
    return [
      ...new Map(this.checker.complaints(entries).map((error) => [JSON.stringify(error), error])).values(),
    ];
  }
}

function findingOf(outcome: Outcome | undefined): Finding {
  if (outcome === undefined) return NOT_RUN;
  return {
    isDone: outcome.failure === null,
    failure: outcome.failure,
    remarks: [],
    printed: outcome.printed,
    typeErrors: [],
  };
}
