import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../../src/storage/core/decodeText.js';
import { Scope } from '../../../find/Scope.js';
import { modelBelow } from '../../../read/code/modelBelow.js';
import { readableCodeIn } from '../../../read/project/codeIn.js';
import type { CommitTree } from '../../../read/project/CommitTree.js';
import { isGenerated } from '../../../read/project/DiagramFinder.js';
import { FolderTree } from '../../../read/project/FolderTree.js';
import type { Project } from '../../../read/project/Project.js';
import { reportOutline } from '../../../read/project/reportOutline.js';
import type { Week, WeeklyKind } from '../../../read/project/Week.js';
import { stampOf, unstampedText } from '../../../read/stamp.js';
import { classModelOf, completeDiagram } from '../../../show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../show/uml/diagrams/sheetsOf.js';
import { folderDiagrams } from '../../../show/uml/listDiagrams.js';
import { RenduError } from '../RenduError.js';
import { copiesOf } from './copiesOf.js';
import type { HandedFile, Origin } from './HandedFile.js';

export type WeekReport = Readonly<{ report: HandedFile; figures: readonly HandedFile[] }>;

/** The week's diagram and report in a project. What the student drew or wrote comes before anything generated. */
export class WeekFiles {
  public constructor(
    private readonly project: Project<CommitTree>,
    private readonly home: string,
    private readonly week: Week,
  ) {}

  /** The diagram, then its sheets. There is none if nothing was drawn and no class can be read. */
  public async diagram(): Promise<HandedFile[]> {
    const path = await this.find('diagram');
    if (path !== undefined && (await this.isTheirs(path))) return this.copies('diagram', path);
    return this.generatedDiagram();
  }

  public async report(): Promise<WeekReport> {
    const path = await this.find('report');
    const [report = this.outline(), ...figures] = path === undefined ? [] : await this.copies('report', path);
    return { report, figures };
  }

  private outline(): HandedFile {
    const content = reportOutline(`Rapport de la semaine ${this.week.number}`);
    return { path: this.week.report, origin: { kind: 'outline' }, content };
  }

  private async find(kind: WeeklyKind): Promise<string | undefined> {
    const paths = await this.project.find(kind, this.week);
    if (paths.length > 1) throw this.ambiguity(kind, paths);
    return paths[0];
  }

  private async copies(kind: WeeklyKind, from: string): Promise<HandedFile[]> {
    const copies = await copiesOf(this.project, kind, from, this.week);
    const path = copies[0]?.path ?? from;
    // The subject's name is taken by a file of theirs that has nothing in it.
    if (path !== from && this.project.files.entry(path)) throw this.ambiguity(kind, [path, from]);
    return copies;
  }

  private ambiguity(kind: WeeklyKind, paths: readonly string[]): RenduError {
    return new RenduError({ kind: 'ambiguous', of: kind, paths, expected: this.week[kind] });
  }

  /** What `uml` wrote may be stale, so it is drawn afresh. One of version 0.1 is known by being up to date. */
  private async isTheirs(path: string): Promise<boolean> {
    const { week } = this;
    const text = (await this.project.files.skim([path])).get(path)?.replaceAll('\r\n', '\n') ?? '';
    if (!isGenerated(path, text)) return true;
    if (this.project.files.entry(week.diagram)) throw this.ambiguity('diagram', [week.diagram, path]);
    if (stampOf(text).seal !== undefined) return false;

    const folder = join(this.home, this.project.sourceFolder);
    const sources = FolderTree.of(folder, (file) => decodeText(readFileSync(file)));
    const { model } = await readableCodeIn(sources, '');
    if (folderDiagrams(model).some((diagram) => diagram.text === unstampedText(text))) return false;
    throw new RenduError({ kind: 'unsealed', path, expected: week.diagram });
  }

  private async generatedDiagram(): Promise<HandedFile[]> {
    const { week, project } = this;
    const { model, problems } = await project.readableCode();
    if (model.types.length === 0) return [];

    const unread = [...new Set(problems.map(({ file }) => file))];
    const origin: Origin = unread.length === 0 ? { kind: 'generated' } : { kind: 'partial', unread };
    const scope = Scope.ofFolder(modelBelow(project.sourceFolder, model));
    const whole = { path: week.diagram, origin, content: completeDiagram(week.diagramTitle, scope).text };
    // The folder of the sheets may be the student's already.
    if (project.files.paths.some((path) => path.startsWith(`${week.sheets}/`))) return [whole];
    const sheets = sheetsOf(classModelOf(scope)).map(({ name, title, text }) => ({
      path: `${week.sheets}/${name}.puml`,
      origin,
      content: text,
      title,
    }));
    return [whole, ...sheets];
  }
}
