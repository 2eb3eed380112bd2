import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../../src/storage/core/decodeText.js';
import { stampOf, unstampedText } from '../../../read/stamp.js';
import type { CommitTree } from '../../../read/project/CommitTree.js';
import { isGenerated } from '../../../read/project/DiagramFinder.js';
import type { Project } from '../../../read/project/Project.js';
import { readFolder } from '../../../read/project/readFolder.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import type { WeeklyKind } from '../../../read/project/Week.js';
import { SourceError } from '../../../read/code/SourceError.js';
import { completeDiagram } from '../../../show/uml/diagrams/completeDiagram.js';
import { folderDiagrams } from '../../../show/uml/listDiagrams.js';
import { Scope } from '../../../find/Scope.js';
import { RenduError } from '../RenduError.js';
import type { RenduRequest } from '../RenduRequest.js';
import { plainText } from '../report/plainText.js';
import { reportOutline } from '../../../read/project/reportOutline.js';
import { copiesOf } from './copiesOf.js';
import type { HandedFile } from './HandedFile.js';

const TITLE = /^(?:\s*# .*\n+)?/;

/** The week's diagram and report in a student's own project. What they drew or wrote comes before anything generated. */
export class WeekFiles {
  public constructor(
    private readonly project: Project<CommitTree>,
    private readonly home: string,
    private readonly request: RenduRequest,
  ) {}

  /** None if the code cannot be read, and the student has asked for no check. */
  public async diagram(): Promise<HandedFile[]> {
    const path = await this.find('diagram');
    try {
      if (path !== undefined && (await this.isTheirs(path))) return await this.copies('diagram', path);
      return [await this.generatedDiagram()];
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      if (!this.request.verifies) return [];
      throw new RenduError({ kind: 'not-drawn', path: this.request.week.diagram, output: error.message });
    }
  }

  /** The report, then its pictures. */
  public async report(): Promise<HandedFile[]> {
    const { week } = this.request;
    const path = await this.find('report');
    if (path !== undefined) return this.copies('report', path);
    const content = reportOutline(`Rapport de la semaine ${week.number}`);
    return [{ path: week.report, origin: { kind: 'outline' }, content }];
  }

  /** With the authors' names under its title. `null` if none were given, or if it is no text. */
  public async signed(report: HandedFile): Promise<HandedFile | null> {
    const { authors } = this.request;
    if (authors === null || DOCUMENT.test(report.path)) return null;
    const text = typeof report.content === 'string' ? report.content : await this.project.text(report.path);
    const sign = (title: string): string => `${title.trim()}\n\nPar ${plainText(authors)}\n\n`.trimStart();
    return { ...report, content: text.replace(TITLE, sign) };
  }

  private async find(kind: WeeklyKind): Promise<string | undefined> {
    const paths = await this.project.find(kind, this.request.week);
    if (paths.length > 1) throw this.ambiguity(kind, paths);
    return paths[0];
  }

  private async copies(kind: WeeklyKind, from: string): Promise<HandedFile[]> {
    const copies = await copiesOf(this.project, kind, from, this.request.week);
    const path = copies[0]?.path ?? from;
    // The subject's name is taken by a file of theirs that has nothing in it.
    if (path !== from && this.project.files.entry(path)) throw this.ambiguity(kind, [path, from]);
    return copies;
  }

  private ambiguity(kind: WeeklyKind, paths: readonly string[]): RenduError {
    return new RenduError({ kind: 'ambiguous', of: kind, paths, expected: this.request.week[kind] });
  }

  /** What `uml` wrote may be stale, so it is drawn afresh. One of version 0.1 is known by being up to date. */
  private async isTheirs(path: string): Promise<boolean> {
    const { week } = this.request;
    const text = (await this.project.files.skim([path])).get(path)?.replaceAll('\r\n', '\n') ?? '';
    if (!isGenerated(path, text)) return true;
    if (this.project.files.entry(week.diagram)) throw this.ambiguity('diagram', [week.diagram, path]);
    if (stampOf(text).seal !== undefined) return false;
    const folder = join(this.home, this.project.sourceFolder);
    const { model } = await readFolder(folder, (file) => decodeText(readFileSync(file)));
    if (folderDiagrams(model).some((diagram) => diagram.text === unstampedText(text))) return false;
    throw new RenduError({ kind: 'unsealed', path, expected: week.diagram });
  }

  private async generatedDiagram(): Promise<HandedFile> {
    const { week } = this.request;
    const { model } = await this.project.code();
    if (model.types.length === 0) throw new RenduError({ kind: 'no-code' });
    const { text } = completeDiagram(week.diagramTitle, Scope.ofFolder(model));
    return { path: week.diagram, origin: { kind: 'generated' }, content: text };
  }
}
