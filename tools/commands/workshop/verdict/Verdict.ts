import type { CodeTask, Place, Task } from '../course/Task.js';
import type { Failure } from '../runner/Job.js';
import type { Workshop } from '../Workshop.js';

export type CompilerComplaint = Place & Readonly<{ message: string }>;

/** What stands against a task. It may be open with neither: its types are wrong, or its tests could not be run. */
export type Finding = Readonly<{
  isDone: boolean;
  failure: Failure | null;
  /** On its design, in the student's language. */
  remarks: readonly string[];
  printed: readonly string[];
  /** Those of its own files. */
  typeErrors: readonly CompilerComplaint[];
}>;

export const NOT_RUN: Finding = { isDone: false, failure: null, remarks: [], printed: [], typeErrors: [] };

/** Where a student stands. */
export class Verdict {
  public constructor(
    private readonly workshop: Workshop,
    private readonly findings: ReadonlyMap<Task, Finding>,
    public readonly typeErrors: readonly CompilerComplaint[],
    /** Of the step as a whole: its other tests, then its program. */
    public readonly whole: Finding,
  ) {}

  /** The tasks that hold up the next step. */
  public get open(): CodeTask[] {
    return this.workshop.tasks.filter((task) => !this.isDone(task));
  }

  /** The error that keeps `npm start` from compiling. One in an exercise's entry does not. */
  public get blockingError(): CompilerComplaint | undefined {
    return this.typeErrors.find(({ file }) => !file.startsWith('exercises/'));
  }

  public get isPassed(): boolean {
    return this.open.length === 0 && this.blockingError === undefined && this.whole.isDone;
  }

  /** The first open task. A design task is passed over by starting a later one, and comes back at the end of the step. */
  public get next(): Task | undefined {
    const { allTasks, step } = this.workshop;
    const [code] = this.open;
    if (code && code.step < step) return code;
    const tasks = allTasks.filter((task) => task.step === step);
    const design = tasks.filter((task) => task.kind !== 'code' && !this.isDone(task));
    if (code === undefined) return this.isPassed ? design[0] : undefined;
    const latest = tasks.findLastIndex((task) => task.kind === 'code' && !this.workshop.isUntouched(task));
    return tasks.find((task, index) => task === code || (design.includes(task) && index > latest));
  }

  public on(task: Task): Finding {
    return this.findings.get(task) ?? NOT_RUN;
  }

  public isDone(task: Task): boolean {
    return this.on(task).isDone;
  }

  /** The open tasks that it needs: with none, it can be started now. */
  public awaitedBy(task: Task): CodeTask[] {
    const needs = this.workshop.course.needsOf(task);
    return this.open.filter((other) => needs.includes(other));
  }
}
