import { inject, injectable } from 'inversify';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../../src/storage/core/FileMessages.js';
import { JsonFile } from '../../../src/storage/core/JsonFile.js';
import { Schemas } from '../../../src/storage/core/Schemas.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { folderAround } from '../../read/code/folderAround.js';
import type { ProjectTexts } from '../../read/steps/stepProject.js';
import { StepShelf } from '../projects/StepShelf.js';
import { Course } from './Course.js';
import { Workshop } from './Workshop.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';

const RECORD = 'workshop.json';
const FORMAT = 'pookemon-workshop';
const VERSION = 1;

/** Opens a student's folder, and is alone in writing to it. */
@injectable()
export class WorkshopKeeper {
  public constructor(
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(Disk) private readonly disk: Disk,
    @inject(Schemas) private readonly is: Schemas,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(WORKSHOP_MESSAGES) private readonly messages: WorkshopMessages,
  ) {}

  /** The way up to the workshop that a folder is in. Outside any, it is the folder itself. */
  public around(folder: string): string {
    return folderAround(folder, [RECORD]) ?? folder;
  }

  /** `null` if the folder is no workshop. */
  public open(folder: string): Workshop | null {
    const path = join(folder, RECORD);
    if (!existsSync(path)) return null;
    const { is } = this;
    const course = new Course(this.shelf.all());
    const file = new JsonFile(path, this.disk.read(path), this.fileMessages);
    const version = is.checked(is.integer(1, Number.MAX_SAFE_INTEGER), (found) =>
      found > VERSION ? this.fileMessages.newerVersion(found, VERSION) : null,
    );
    const number = is.integer(1, course.steps.length);
    const { firstStep, step } = file.validate(
      is.object({ format: is.name([FORMAT]), version, firstStep: number, step: number }),
    );
    return new Workshop(folder, course, Math.min(firstStep, step), step, this.disk);
  }

  public async create(folder: string, typedStep = '1'): Promise<Workshop> {
    const { number } = this.shelf.numbered(typedStep);
    const target = generatedFolder(folder, number);
    if (!target.isVacant()) throw this.disk.fault(folder, this.messages.notEmpty);
    const outer = folderAround(folder, [RECORD]);
    if (outer !== null)
      throw new UserError(this.messages.insideAnother(printable(folder), printable(resolve(outer))));
    const course = new Course(this.shelf.all());
    const { firstFiles } = await import('./workshopFiles.js'); // It brings the compiler along.
    const workshop = new Workshop(folder, course, number, number, this.disk);
    target.write(await firstFiles(course, course.step(number)));
    target.write(recordOf(workshop), []);
    return workshop;
  }

  /** It only adds files. The earlier entry leaves too, unless the student has changed it. */
  public async advance(workshop: Workshop): Promise<Workshop> {
    const { folder, course, firstStep, step } = workshop;
    const { stepFiles } = await import('./workshopFiles.js');
    const left = course.step(step);
    const target = generatedFolder(folder, step + 1);
    target.recognise(left.entry, left.text(left.entry).replaceAll('\r', ''));
    target.recognise(RECORD, target.text(RECORD) ?? '');
    target.checkFree([RECORD]);
    target.write(await stepFiles(course, course.step(step + 1)), [left.entry]);

    const advanced = new Workshop(folder, course, firstStep, step + 1, this.disk);
    target.write(recordOf(advanced), []);
    return advanced;
  }

  /** Whether the command that adds this step to the folder was stopped on its way. */
  public wasInterrupted(folder: string, step: number): boolean {
    return generatedFolder(folder, step).isBegun;
  }

  /**
   * Leaves a step's files to the student. A new workshop becomes a repository, with one commit.
   * Returns false if the files are not committed, as when git has no name to sign with.
   */
  public handOver({ folder, firstStep, step }: Workshop): boolean {
    const commands = [
      ['init', '-b', 'main'],
      ['add', '-A', '--', `:(exclude).${jobOf(step)}`],
      ['commit', '-m', "Début de l'atelier"],
    ];
    const succeeds = (args: readonly string[]): boolean =>
      spawnSync('git', ['-c', 'user.useConfigOnly=true', ...args], { cwd: folder }).status === 0;
    const isCommitted = step === firstStep && commands.every(succeeds);
    generatedFolder(folder, step).handOver();
    return isCommitted;
  }
}

function jobOf(step: number): string {
  return `workshop-${step}`;
}

function generatedFolder(folder: string, step: number): GeneratedFolder {
  return new GeneratedFolder(folder, jobOf(step));
}

/** It is written last: until then the folder is at the earlier step, or is no workshop. */
function recordOf({ firstStep, step }: Workshop): ProjectTexts {
  const record = { format: FORMAT, version: VERSION, firstStep, step };
  return new Map([[RECORD, `${JSON.stringify(record, null, 2)}\n`]]);
}
