import { inject, injectable } from 'inversify';
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../../src/storage/core/FileMessages.js';
import { JsonFile } from '../../../src/storage/core/JsonFile.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { Schemas } from '../../../src/storage/core/Schemas.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { folderAround } from '../../read/code/folderAround.js';
import type { ProjectTexts } from '../../read/steps/stepProject.js';
import { firstOnTheWay } from '../files/firstOnTheWay.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { StepShelf } from '../projects/StepShelf.js';
import { commitStep } from './commitStep.js';
import { Course } from './course/Course.js';
import { REPORT } from './course/Task.js';
import { withQuestions } from './design/reportQuestions.js';
import { startRepository } from './startRepository.js';
import { Workshop } from './Workshop.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';
import * as v from 'valibot';

const RECORD = 'workshop.json';
const FORMAT = 'pookemon-workshop';
const VERSION = 1;

/** Partners both get the same questions, and one of them answers: git is told to keep the lines of both. */
const REPORT_ATTRIBUTES = ['rapports/.gitattributes', 'rapport.md merge=union\n'] as const;

/** With no game, it is the main one. */
type Saved = Readonly<{ game?: string; firstStep: number; step: number }>;

/** Opens a student's folder, and is alone in writing to it. */
@injectable()
export class WorkshopKeeper {
  private readonly courses: Map<string, Course> = new Map();

  public constructor(
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(Disk) private readonly disk: Disk,
    @inject(Schemas) private readonly is: Schemas,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(WORKSHOP_MESSAGES) private readonly messages: WorkshopMessages,
  ) {}

  /** Those that have a course, the main one first. */
  public get games(): string[] {
    return this.shelf.names.filter((game) => existsSync(packagePath('workshop', game)));
  }

  /** The way up to the workshop that a folder is in. Outside any, it is the folder itself. */
  public around(folder: string): string {
    return folderAround(folder, [RECORD]) ?? folder;
  }

  /** `null` if the folder is no workshop. */
  public open(folder: string): Workshop | null {
    const path = join(folder, RECORD);
    if (!existsSync(path)) return null;
    const { is } = this;
    const file = new JsonFile(path, this.disk.read(path), this.fileMessages);
    const version = is.checked(is.integer(1, Number.MAX_SAFE_INTEGER), (found) =>
      found > VERSION ? this.fileMessages.newerVersion(found, VERSION) : null,
    );
    const game = v.optional(is.name(this.games));
    const recordUpTo = (last: number): Saved =>
      file.validate(
        is.object({
          format: is.name([FORMAT]),
          version,
          game,
          firstStep: is.integer(1, last),
          step: is.integer(1, last),
        }),
      );
    const course = this.courseOf(recordUpTo(Number.MAX_SAFE_INTEGER).game);
    const { firstStep, step } = recordUpTo(course.steps.length);
    return new Workshop(folder, course, Math.min(firstStep, step), step, this.disk);
  }

  public async create(folder: string, game: string | undefined, typedStep = '1'): Promise<Workshop> {
    const { number } = this.shelf.numbered(typedStep, game);
    const target = generatedFolder(folder, number);
    if (!target.isVacant()) throw this.disk.fault(folder, this.messages.notEmpty);
    const outer = folderAround(folder, [RECORD]);
    if (outer !== null)
      throw new UserError(this.messages.insideAnother(printable(folder), printable(resolve(outer))));
    const course = this.courseOf(game);
    const { firstFiles } = await import('./course/workshopFiles.js'); // It brings the compiler along.
    const workshop = new Workshop(folder, course, number, number, this.disk);
    target.write(await firstFiles(course, course.step(number)));
    target.write(this.recordOf(workshop), []);
    return workshop;
  }

  /** It only adds files, and questions to the report. The earlier entry leaves too, unless the student has changed it. */
  public async advance(workshop: Workshop): Promise<Workshop> {
    const { folder, course, firstStep, step } = workshop;
    const { stepFiles } = await import('./course/workshopFiles.js');
    const left = course.step(step);
    const target = generatedFolder(folder, step + 1);
    target.recognise(left.entry, left.text(left.entry).replaceAll('\r', ''));
    target.recognise(RECORD, target.text(RECORD) ?? '');
    target.checkFree([RECORD]);
    const added = await stepFiles(course, course.step(step + 1));
    target.write(added, [left.entry]);
    this.addQuestions(target, course, step + 1);
    await commitStep(folder, step + 1, [...added.keys()]);

    const advanced = new Workshop(folder, course, firstStep, step + 1, this.disk);
    target.write(this.recordOf(advanced), []);
    return advanced;
  }

  /** Whether the command that adds this step to the folder was stopped on its way. */
  public wasInterrupted(folder: string, step: number): boolean {
    return generatedFolder(folder, step).isBegun;
  }

  /**
   * Leaves a step's files to the student. A new workshop becomes a repository, unless it is in the team's.
   * Returns false if the files are not committed, as when git has no name to sign with.
   */
  public handOver({ folder, firstStep, step }: Workshop): boolean {
    const target = generatedFolder(folder, step);
    const isCommitted = step === firstStep && startRepository(folder, target.ledgerName);
    target.handOver();
    return isCommitted;
  }

  /** A report that is gone, or that is not in UTF-8, is left as it is: its task then gives the questions to copy. */
  private addQuestions(target: GeneratedFolder, course: Course, step: number): void {
    const text = target.text(REPORT);
    if (text === null) return;
    const bytes = readFileSync(join(target.root, REPORT));
    if (!isUtf8(bytes)) return;
    target.recognise(REPORT, text);
    const attributes = firstOnTheWay(target.root, REPORT_ATTRIBUTES[0]) === null ? [REPORT_ATTRIBUTES] : [];
    target.write(new Map([[REPORT, withQuestions(bytes.toString(), course, step)], ...attributes]), []);
  }

  private courseOf(game = this.games[0] ?? ''): Course {
    const course = this.courses.get(game) ?? new Course(this.shelf.all(game));
    this.courses.set(game, course);
    return course;
  }

  /** It is written last: until then the folder is at the earlier step, or is no workshop. */
  private recordOf({ course, firstStep, step }: Workshop): ProjectTexts {
    const game = course.game === this.games[0] ? undefined : course.game;
    const record = { format: FORMAT, version: VERSION, game, firstStep, step };
    return new Map([[RECORD, `${JSON.stringify(record, null, 2)}\n`]]);
  }
}

function generatedFolder(folder: string, step: number): GeneratedFolder {
  return new GeneratedFolder(folder, `workshop-${step}`);
}
