import { inject, injectable } from 'inversify';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from '../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../src/storage/core/FileMessages.js';
import { JsonFile } from '../../src/storage/core/JsonFile.js';
import { Schemas } from '../../src/storage/core/Schemas.js';
import { UserError } from '../../src/storage/core/UserError.js';
import { folderAround } from '../source/folderAround.js';
import type { ProjectTexts } from '../steps/stepProject.js';
import { StepShelf } from '../steps/StepShelf.js';
import { Course } from './Course.js';
import { Workshop } from './Workshop.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';

const RECORD = 'workshop.json';
const FORMAT = 'pookemon-workshop';
const VERSION = 1;

/** The fresh clone of an empty repository is as good as an empty folder. */
const HARMLESS = ['.git', '.DS_Store'];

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
    const held = this.disk.attempt(folder, () => (existsSync(folder) ? readdirSync(folder) : []));
    if (held.some((name) => !HARMLESS.includes(name))) throw this.disk.fault(folder, this.messages.notEmpty);
    const course = new Course(this.shelf.all());
    const { firstFiles } = await import('./workshopFiles.js'); // It brings the compiler along.
    const workshop = new Workshop(folder, course, number, number, this.disk);
    this.write(workshop, await firstFiles(course, course.step(number)));
    return workshop;
  }

  /** Makes it a repository, with one commit. Returns false if git could not, as when it has no name to sign with. */
  public commit({ folder }: Workshop): boolean {
    const commands = [
      ['init', '-b', 'main'],
      ['add', '-A'],
      ['commit', '-m', "Début de l'atelier"],
    ];
    return commands.every(
      (args) => spawnSync('git', ['-c', 'user.useConfigOnly=true', ...args], { cwd: folder }).status === 0,
    );
  }

  /** It only adds files. The earlier entry leaves too, unless the student has changed it. */
  public async advance(workshop: Workshop): Promise<Workshop> {
    const { folder, course, firstStep, step } = workshop;
    const { stepFiles } = await import('./workshopFiles.js');
    const files = await stepFiles(course, course.step(step + 1));
    const clashes = [...files].filter(([path, text]) => workshop.has(path) && workshop.text(path) !== text);
    if (clashes.length > 0) throw new UserError(this.messages.clash(clashes.map(([path]) => path)));

    const advanced = new Workshop(folder, course, firstStep, step + 1, this.disk);
    this.write(advanced, new Map([...files].filter(([path]) => !workshop.has(path))));
    const left = course.step(step);
    if (workshop.text(left.entry) === left.text(left.entry).replaceAll('\r', ''))
      this.disk.attempt(left.entry, () => {
        unlinkSync(join(folder, left.entry));
      });
    return advanced;
  }

  /** The record comes last, so that an interrupted `--next` can be run again. */
  private write({ folder, firstStep, step }: Workshop, files: ProjectTexts): void {
    for (const [path, text] of files) this.disk.write(join(folder, path), text);
    const record = { format: FORMAT, version: VERSION, firstStep, step };
    this.disk.write(join(folder, RECORD), `${JSON.stringify(record, null, 2)}\n`);
  }
}
