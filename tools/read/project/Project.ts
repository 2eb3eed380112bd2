import type { SourceProblem } from '../code/SourceError.js';
import type { Repository } from '../git/Repository.js';
import { type Code, codeIn, readableCodeIn } from './codeIn.js';
import { CommitTree } from './CommitTree.js';
import { DiagramFinder } from './DiagramFinder.js';
import type { FileTree } from './FileTree.js';
import { projectHandedIn, projectsAmong } from './projectFolders.js';
import type { Rendu } from './Rendus.js';
import { ReportFinder } from './ReportFinder.js';
import { NOT_OURS, type SortedFiles, sortFiles } from './sortFiles.js';
import { Week, type WeeklyKind } from './Week.js';
import type { Reach, WeeklyFinder } from './WeeklyFinder.js';

/** A folder or a commit, and where its sources, its reports and its class diagrams are. */
export class Project<Tree extends FileTree = FileTree> {
  /** `src/`, or empty if the sources may be anywhere. */
  public readonly sourceFolder: string;
  private readonly finders: Readonly<Record<WeeklyKind, WeeklyFinder>>;

  public constructor(public readonly files: Tree) {
    this.sourceFolder = files.paths.find((path) => /^src\//i.test(path))?.slice(0, 'src/'.length) ?? '';
    // The report of another project, in a sub-folder, is not this one's.
    const others = this.sourceFolder === '' ? [] : projectsAmong(files.paths).slice(1);
    const own = files.paths.filter(
      (path) => !NOT_OURS.test(path) && !others.some((other) => path.startsWith(other)),
    );
    this.finders = { diagram: new DiagramFinder(files, own), report: new ReportFinder(files, own) };
  }

  public static async inCommit(repository: Repository, commit: string): Promise<Project<CommitTree>> {
    return new Project(await CommitTree.of(repository, commit));
  }

  /** The folder of the repository in which a rendu has its project. */
  public static async folderOf(
    repository: Repository,
    rendu: Pick<Rendu, 'commit' | 'week' | 'folder'>,
  ): Promise<string> {
    if (rendu.folder !== null) return rendu.folder;
    const { paths } = await CommitTree.of(repository.inFolder(''), rendu.commit);
    return projectHandedIn(paths, rendu.week === null ? null : new Week(rendu.week));
  }

  public sources(): Promise<SortedFiles> {
    return sortFiles(this.files, this.sourceFolder);
  }

  /** @throws SourceError for a syntax error or a stray tag. */
  public code(): Promise<Code> {
    return codeIn(this.files, this.sourceFolder);
  }

  /** Without the files that cannot be read, each of which is among the `problems`. */
  public readableCode(): Promise<Code & Readonly<{ problems: readonly SourceProblem[] }>> {
    return readableCodeIn(this.files, this.sourceFolder);
  }

  /** A week's report or class diagram. There are several if nothing tells which is meant, the likeliest first. */
  public find(kind: WeeklyKind, week: Week, reach: Reach = 'any'): Promise<string[]> {
    return this.finders[kind].find(week, reach);
  }

  /** Its reports or its class diagrams, the final one first, then the latest week's. */
  public async latest(kind: WeeklyKind): Promise<string[]> {
    const last = this.lastWeek();
    const found = await Promise.all([last, ...last.earlier().reverse()].map((week) => this.find(kind, week)));
    return [...new Set([...(await this.find(kind, last, 'final')), ...found.flat()])];
  }

  /** The latest week that has a file. */
  public lastWeek(): Week {
    const names = Object.values(this.finders).flatMap((finder) => finder.names);
    return new Week(names.reduce((last, { week }) => Math.max(last, week ?? 1), 1));
  }

  public async text(path: string): Promise<string> {
    return (await this.files.read([path])).get(path)?.replaceAll('\r\n', '\n') ?? '';
  }
}
