import { type Zippable, zipSync } from 'fflate';
import { closeSync, lstatSync, openSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../../src/storage/core/decodeText.js';
import { writeWhole } from '../../../../src/storage/core/writeWhole.js';
import type { Repository } from '../../../read/git/Repository.js';
import { Project } from '../../../read/project/Project.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import type { Week } from '../../../read/project/Week.js';
import type { Delivery } from '../files/HandedFile.js';
import { RenduError } from '../RenduError.js';
import type { RenduObserver } from '../RenduObserver.js';
import { launchScript } from './launchScript.js';
import { printedReport } from './printedReport.js';
import type { ReportPrinter } from './ReportPrinter.js';

/** The archive of any week, at the root of its project. */
export const ARCHIVE_NAME = /^[^/]+-rendu\d+\.zip$/;

/** A zip keeps a file's mode in the upper half of its attributes, provided that it says it was made on Unix. */
const UNIX = 3;
const UPPER_HALF = 0x10000;
const PLAIN = 0o100644;
const EXECUTABLE = 0o100755;

type ZippedFile = Readonly<{ path: string; mode: number; content: Uint8Array }>;

/** The zip of a rendu: one folder with the files of its branch, a script that runs them, and the report as a PDF. */
export class Archive {
  public readonly path: string;
  private readonly name: string;

  public constructor(
    subject: string,
    private readonly week: Week,
    private readonly repository: Repository,
    private readonly printer: Pick<ReportPrinter, 'print'>,
    private readonly observer: RenduObserver,
  ) {
    this.name = `${subject}-${week.branch}`;
    this.path = join(repository.home, `${this.name}.zip`);
  }

  public checkIsFree(): void {
    if (lstatSync(this.path, { throwIfNoEntry: false }))
      throw new RenduError({ kind: 'archive-exists', path: this.path });
  }

  public async write(delivery: Delivery): Promise<void> {
    this.observer.started('archive');
    const stored = await this.repository.filesOf(delivery.commit, () => true);
    const contents = new Map(stored.map((file) => [file.path, file.content]));
    const files: ZippedFile[] = [...stored];

    const script = await launchScript(await Project.inCommit(this.repository, delivery.commit));
    if (script === null) this.observer.fellShort({ kind: 'no-entry' });
    else
      files.push({ path: this.freeName('lancer.sh', files), mode: EXECUTABLE, content: Buffer.from(script) });

    const pdf = await this.pdfOf(delivery, contents);
    if (pdf !== null && !contents.get('rapport.pdf')?.equals(pdf))
      files.push({ path: this.freeName('rapport.pdf', files), mode: PLAIN, content: pdf });

    const entries: Zippable = {};
    for (const { path, mode, content } of files)
      entries[`${this.name}/${path}`] = [content, { os: UNIX, attrs: mode * UPPER_HALF }];
    this.create(zipSync(entries));
  }

  public remove(): void {
    unlinkSync(this.path);
  }

  private async pdfOf(delivery: Delivery, contents: ReadonlyMap<string, Buffer>): Promise<Uint8Array | null> {
    const { report } = delivery;
    const bytes = contents.get(report) ?? Buffer.alloc(0);
    if (/\.pdf$/i.test(report)) return bytes;
    if (DOCUMENT.test(report)) {
      this.observer.fellShort({ kind: 'not-a-text', path: report });
      return null;
    }
    const text = printedReport(decodeText(bytes), delivery, this.week);
    return this.printer.print(report, new Map(contents).set(report, Buffer.from(text)));
  }

  /** A file of the student's keeps its name, even where the disk ignores case. */
  private freeName(wanted: string, files: readonly ZippedFile[]): string {
    const taken = new Set(files.map(({ path }) => path.toLowerCase().replace(/\/.*/, '')));
    let name = wanted;
    while (taken.has(name)) name = `${this.week.branch}-${name}`;
    if (name !== wanted) this.observer.fellShort({ kind: 'name-taken', path: wanted, instead: name });
    return name;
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
