import { type Zippable, zipSync } from 'fflate';
import { closeSync, lstatSync, openSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../../../src/storage/core/writeWhole.js';
import type { StoredFile } from '../../../read/git/Repository.js';
import type { RenduRequest } from '../RenduRequest.js';
import { RenduError } from '../RenduError.js';
import type { BrowserPrinter } from './BrowserPrinter.js';
import { launchScript, stepLaunchScript } from './launchScript.js';

const SCRIPT = 'lancer.sh';
const PDF = 'rapport.pdf';

/** A zip keeps a file's mode in the upper half of its attributes, provided that it says it was made on Unix. */
const UNIX = 3;
const UPPER_HALF = 0x10000;
const PLAIN = 0o100644;
const EXECUTABLE = 0o100755;

/** The zip of a rendu: one folder with the files of its branch, a script that runs them, and the report as a PDF. */
export class Archive {
  public readonly path: string;
  private readonly name: string;

  public constructor(
    private readonly request: RenduRequest,
    folder: string,
    private readonly printer: Pick<BrowserPrinter, 'print'>,
  ) {
    this.name = `${request.game.name}-${request.week.branch}`;
    this.path = join(folder, `${this.name}.zip`);
  }

  public checkIsFree(): void {
    if (lstatSync(this.path, { throwIfNoEntry: false }))
      throw new RenduError({ kind: 'archive-exists', path: this.path });
  }

  public async write(files: readonly StoredFile[]): Promise<void> {
    const { week, game, step } = this.request;
    const script = step === null ? launchScript(SCRIPT, game.name) : stepLaunchScript(SCRIPT);
    const contents = new Map(files.map((file) => [file.path, file.content]));
    const pdf = await this.printer.print(week.report, contents);
    const all = [
      ...files,
      { path: SCRIPT, mode: EXECUTABLE, content: Buffer.from(script) },
      { path: PDF, mode: PLAIN, content: pdf },
    ];
    const entries: Zippable = {};
    for (const { path, mode, content } of all)
      entries[`${this.name}/${path}`] = [content, { os: UNIX, attrs: mode * UPPER_HALF }];
    this.create(zipSync(entries));
  }

  public remove(): void {
    unlinkSync(this.path);
  }

  /** `wx` never replaces a file. A full disk leaves no piece of one. */
  private create(bytes: Uint8Array): void {
    closeSync(openSync(this.path, 'wx'));
    try {
      writeWhole(this.path, bytes);
    } catch (error) {
      this.remove();
      throw error;
    }
  }
}
