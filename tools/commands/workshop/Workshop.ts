import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Disk } from '../../../src/storage/core/Disk.js';
import type { Course } from './course/Course.js';
import {
  type Blank,
  blanksOf,
  type CodeTask,
  filesOf,
  type Place,
  stubOf,
  type Task,
} from './course/Task.js';

const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;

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
  public get allTasks(): Task[] {
    return this.course.allTasks.filter(({ step }) => step >= this.firstStep && step <= this.step);
  }

  /** Those that the next step waits for. */
  public get tasks(): CodeTask[] {
    return this.allTasks.filter((task) => task.kind === 'code');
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

  public isUntouched(task: Task): boolean {
    return blanksOf(task).every((blank) => this.stubLine(blank) > 0);
  }

  /** Its first body that is still to write or, if there is none, its first member. The line is 0 for a whole file. */
  public placeOf(task: Task): Place {
    const blanks = blanksOf(task);
    const blank = blanks.find((candidate) => this.stubLine(candidate) > 0) ?? blanks[0];
    if (blank === undefined) return { file: filesOf(task)[0] ?? '', line: 0 };
    const declaration = new RegExp(`(public|protected|private|function|const) (\\w+ )*${blank.member}\\b`);
    const line = this.stubLine(blank) || this.lineWhere(blank.file, (code) => declaration.test(code));
    return { file: blank.file, line };
  }

  private stubLine(blank: Blank): number {
    return this.lineWhere(blank.file, (code) => code.includes(stubOf(blank)));
  }

  /** From 1, or 0 if there is none. Comments do not count: a student may keep the stub as one. */
  private lineWhere(file: string, isIt: (code: string) => boolean): number {
    const code = this.text(file).replace(COMMENT, (comment) => comment.replace(/.+/g, ''));
    return code.split('\n').findIndex(isIt) + 1;
  }
}
