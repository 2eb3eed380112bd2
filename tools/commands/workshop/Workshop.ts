import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Disk } from '../../../src/storage/core/Disk.js';
import type { Course } from './Course.js';
import { type Blank, stubOf, type Task } from './Task.js';

export type Place = Readonly<{ file: string; line: number }>;

/** A student's folder, which is at some step of the course. */
export class Workshop {
  public constructor(
    public readonly folder: string,
    public readonly course: Course,
    /** The steps before it were given. */
    public readonly firstStep: number,
    public readonly step: number,
    private readonly disk: Disk,
  ) {}

  /** All that the student has been set so far: a later change may break an earlier task. */
  public get tasks(): Task[] {
    return this.course.tasks.filter(({ step }) => step >= this.firstStep && step <= this.step);
  }

  public get isLastStep(): boolean {
    return this.step === this.course.steps.length;
  }

  public has(path: string): boolean {
    return existsSync(join(this.folder, path));
  }

  /** Empty for a file that is gone. */
  public text(path: string): string {
    return this.has(path) ? this.disk.read(join(this.folder, path)).replaceAll('\r', '') : '';
  }

  public isUntouched({ blanks }: Task): boolean {
    return blanks.every((blank) => this.isUnwritten(blank));
  }

  /** Its first body that is still to write or, if there is none, its first member. */
  public placeOf({ blanks }: Task): Place {
    const blank = blanks.find((candidate) => this.isUnwritten(candidate)) ?? blanks[0];
    if (blank === undefined) throw new Error('A task has something to write');
    const declaration = new RegExp(`(public|protected|private|function|const) (\\w+ )*${blank.member}\\b`);
    const lines = this.text(blank.file).split('\n');
    const stub = lines.findIndex((line) => line.includes(stubOf(blank)));
    const index = stub >= 0 ? stub : lines.findIndex((line) => declaration.test(line));
    return { file: blank.file, line: Math.max(1, index + 1) };
  }

  private isUnwritten(blank: Blank): boolean {
    return this.text(blank.file).includes(stubOf(blank));
  }
}
