import type { Repository } from '../../read/git/Repository.js';
import type { CommitTree } from '../../read/project/CommitTree.js';
import { Project } from '../../read/project/Project.js';
import { type Rendu, Rendus } from '../../read/project/Rendus.js';
import type { Archive } from './archive/Archive.js';
import { checkReadiness } from './checkReadiness.js';
import { commitOf, createBranch, treeWith } from './commits.js';
import { checkWayIsClear } from './files/checkWayIsClear.js';
import { EarlierWeeks } from './files/EarlierWeeks.js';
import type { Delivery, HandedFile } from './files/HandedFile.js';
import { WeekFiles, type WeekReport } from './files/WeekFiles.js';
import { withStudentsWords } from './files/withStudentsWords.js';
import { RenduError } from './RenduError.js';
import type { RenduObserver } from './RenduObserver.js';
import type { RenduRequest } from './RenduRequest.js';

/** Hands in a project. The branch comes last, so that a failure or Ctrl-C leaves nothing half made. */
export abstract class RenduMaker {
  public constructor(
    protected readonly request: RenduRequest,
    protected readonly repository: Repository,
    protected readonly observer: RenduObserver,
    private readonly archive: Archive | null,
  ) {}

  /** `review` tells the student what the teacher will be told of the commit. */
  public async make(review: (commit: string) => Promise<void>): Promise<Delivery> {
    const { repository, request } = this;
    const rendus = new Rendus(await repository.refs());
    await checkReadiness(repository, rendus, request);
    this.archive?.checkIsFree();
    const behind = await repository.commitsBehind();
    if (behind > 0) this.observer.behind(behind);

    const delivery = await this.prepare(rendus.before(request.week.number));
    await review(delivery.commit);
    await this.publish(delivery);
    return delivery;
  }

  /** Where git has the project to hand in: the current commit, or a tree that is made from it. */
  protected abstract gather(current: Project<CommitTree>): Promise<string>;

  /** The week's report, with what this kind of project has to say in it. */
  protected abstract completed(
    written: WeekReport,
    tree: string,
    previous: Rendu | undefined,
  ): Promise<WeekReport>;

  /** Makes the commit, to which no branch leads yet. */
  private async prepare(before: readonly Rendu[]): Promise<Delivery> {
    const { repository, request } = this;
    const current = await Project.inCommit(repository, repository.head);
    const tree = await this.gather(current);
    const project = await Project.inCommit(repository, tree);
    const earlier = await this.earlierFiles(project, before);

    const week = new WeekFiles(project, repository.home, request.week);
    const diagram = await week.diagram();
    const written = await week.report();
    if (diagram.length === 0 && written.report.origin.kind === 'outline')
      throw new RenduError({ kind: 'no-code' });
    const { report, figures } = await this.completed(written, tree, before.at(-1));
    const reports = await withStudentsWords(report, project, request);
    const files = [...diagram, ...reports, ...figures, ...earlier];
    const paths = files.map(({ path }) => path);
    checkWayIsClear(repository.home, current.files, paths);

    const commit = await commitOf(
      repository,
      await treeWith(repository, tree, files),
      `Rendu ${request.week.number}`,
    );
    const sources = { folder: project.sourceFolder, count: (await project.sources()).sources.length };
    return { commit, sources, report: report.path, diagrams: diagram, files };
  }

  private async publish(delivery: Delivery): Promise<void> {
    await this.archive?.write(delivery);
    try {
      await createBranch(this.repository, this.request.week.branch, delivery.commit);
    } catch (error) {
      this.archive?.remove();
      throw error;
    }
  }

  private async earlierFiles(project: Project<CommitTree>, rendus: readonly Rendu[]): Promise<HandedFile[]> {
    const earlierWeeks = await EarlierWeeks.of(this.repository, project, rendus);
    const files: HandedFile[] = [];
    const missing: number[] = [];
    for (const week of this.request.week.earlier()) {
      const own = await earlierWeeks.filesOf(week);
      if (own.length === 0) missing.push(week.number);
      files.push(...own);
    }
    if (missing.length > 0) this.observer.missing(missing);
    return files;
  }
}
