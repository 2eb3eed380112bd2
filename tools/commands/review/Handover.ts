import { posix } from 'node:path';
import { layoutOf, type LayoutPart } from '../../find/layoutOf.js';
import type { Course } from '../../read/course/Course.js';
import type { Repository } from '../../read/git/Repository.js';
import type { CommitTree } from '../../read/project/CommitTree.js';
import { Project } from '../../read/project/Project.js';
import type { Rendu } from '../../read/project/Rendus.js';
import { NOT_OURS } from '../../read/project/sortFiles.js';
import { Week, type WeeklyKind } from '../../read/project/Week.js';

const PAPER = /\.(puml|md)$/i;

export type Handed = Pick<Rendu, 'name' | 'week' | 'commit' | 'date' | 'folder'>;

/** A rendu, opened: its project, its week, and the files that may be its diagram and its report. */
export class Handover {
  private constructor(
    public readonly repository: Repository,
    public readonly rendu: Handed,
    public readonly project: Project<CommitTree>,
    public readonly week: Week,
    public readonly papers: Readonly<Record<WeeklyKind, readonly string[]>>,
    /** A repository with no rendu is read on a branch that stands in for one. */
    private readonly isStandIn: boolean,
  ) {}

  /** `finalWeek` gives its number to a rendu that has none, from the last week that has a file. */
  public static async of(
    whole: Repository,
    rendu: Handed,
    finalWeek: (last: number) => number = (last) => last,
    isStandIn = false,
  ): Promise<Handover> {
    const repository = whole.inFolder(await Project.folderOf(whole, rendu));
    const project = await Project.inCommit(repository, rendu.commit);
    // The finders ask for one week after another: git is started once for them all.
    await project.files.skim(project.files.paths.filter((path) => PAPER.test(path) && !NOT_OURS.test(path)));
    const filed = rendu.week === null ? project.lastWeek() : new Week(rendu.week);
    const reach = rendu.week === null ? 'final' : 'any';
    const papers = {
      diagram: await project.find('diagram', filed, reach),
      report: await project.find('report', filed, reach),
    };
    const week = new Week(rendu.week ?? finalWeek(filed.number));
    return new Handover(repository, rendu, project, week, papers, isStandIn);
  }

  public get isFinal(): boolean {
    return this.rendu.week === null && !this.isStandIn;
  }

  /** What this course asks for, and what stands for it. A final rendu names its branch and its papers as it likes. */
  public async layout({ requires }: Course): Promise<LayoutPart[]> {
    const { week, papers, rendu } = this;
    const part = (expected: string, found: string | undefined): LayoutPart => ({
      expected: (this.isFinal ? found : undefined) ?? expected,
      found,
    });
    const earlier = await layoutOf(
      this.project,
      requires.earlierWeeks ? week : new Week(1),
      await this.filesAbove(),
    );
    const layout = [
      part(week.branch, this.isStandIn ? undefined : rendu.name),
      ...earlier,
      part(week.diagram, papers.diagram[0]),
      part(week.report, papers.report[0]),
    ];
    const waived = [
      requires.diagram ? [] : ['uml/'],
      requires.report ? [] : ['rapports/'],
      requires.readme ? [] : ['README'],
      requires.gitignore ? [] : ['.gitignore'],
    ].flat();
    return layout.filter(({ expected }) => !waived.some((start) => expected.startsWith(start)));
  }

  /** The names of the files in the folders around the project's: their README and their .gitignore are its own too. */
  private async filesAbove(): Promise<string[]> {
    const { folder } = this.repository;
    if (folder === '') return [];
    const entries = await this.repository.inFolder('').entriesOf(this.rendu.commit);
    const isAbove = (path: string): boolean => folder.startsWith(path.replace(/[^/]*$/, ''));
    return entries.filter(({ path }) => isAbove(path)).map(({ path }) => posix.basename(path));
  }
}
