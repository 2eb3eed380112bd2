import * as v from 'valibot';
import { reachable } from '../../../read/code/reachable.js';
import type { Step } from '../../../read/steps/Step.js';
import { Lexicon } from '../design/Lexicon.js';
import type { Program } from '../runner/Job.js';
import type { CodeTask, Task } from './Task.js';
import { TaskReader } from './TaskReader.js';

/** A game's steps as a course: what `workshop/GAME/` says of each. */
export class Course {
  /** Of every kind, in the order in which they are set. */
  public readonly allTasks: readonly Task[];
  private readonly testsByStep: Map<Step, readonly string[]> = new Map();

  public constructor(public readonly steps: readonly Step[]) {
    const reader = new TaskReader(this.game, this.filesOf(this.step(steps.length)));
    this.allTasks = steps.flatMap(({ number }) => reader.read(number, this.text(`tasks${number}.md`)));
  }

  public get game(): string {
    return this.step(1).game;
  }

  public get tasks(): CodeTask[] {
    return this.allTasks.filter((task) => task.kind === 'code');
  }

  public get lexicon(): Lexicon {
    return new Lexicon(this.text('words.md'));
  }

  public step(number: number): Step {
    const step = this.steps[number - 1];
    if (step === undefined) throw new RangeError(`There is no step ${number}`);
    return step;
  }

  /** Its sources, its tests and their helpers. Finding the tests reads them all, so it is done once. */
  public filesOf(step: Step): string[] {
    const tests = this.testsByStep.get(step) ?? step.tests();
    this.testsByStep.set(step, tests);
    return [...step.sources, ...tests];
  }

  /** The tasks without which this one cannot pass, however far back. */
  public needsOf(task: Task): Task[] {
    const direct = ({ after, step }: Task): Task[] =>
      this.allTasks.filter(
        (other) => after.includes(other.id) || (other.kind === 'code' && other.step < step),
      );
    return task.kind === 'draw' ? [] : [...reachable(direct(task), direct)];
  }

  public programOf({ entry, isPage }: Step): Program {
    return { entry, isPage, typed: v.parse(v.array(v.string()), JSON.parse(this.text('typed.json'))) };
  }

  /** A file of `workshop/GAME/`. */
  public text(name: string): string {
    return this.kitText(`workshop/${this.game}/${name}`);
  }

  public kitText(path: string): string {
    return this.step(1).text(path).replaceAll('\r', '');
  }
}
