import type { Repository } from '../../read/git/Repository.js';
import type { CommitTree } from '../../read/project/CommitTree.js';
import { Project } from '../../read/project/Project.js';
import { type Rendu, Rendus } from '../../read/project/Rendus.js';
import { checkReadiness } from './checkReadiness.js';
import { checkWayIsClear } from './files/checkWayIsClear.js';
import { EarlierWeeks } from './files/EarlierWeeks.js';
import type { Delivery, HandedFile } from './files/HandedFile.js';
import { createBranch } from './git/commits.js';
import type { RenduObserver } from './RenduObserver.js';
import type { RenduRequest } from './RenduRequest.js';

/** What a rendu starts from: the current commit, the files of the earlier weeks, and the rendu before it. */
export type Groundwork = Readonly<{
  project: Project<CommitTree>;
  earlier: readonly HandedFile[];
  previous: Rendu | undefined;
}>;

/** Makes one rendu. The branch comes last, so that a failure or Ctrl-C leaves nothing half made. */
export abstract class RenduMaker {
  public constructor(
    protected readonly request: RenduRequest,
    protected readonly repository: Repository,
    protected readonly observer: RenduObserver,
  ) {}

  public async make(): Promise<Delivery> {
    const { week } = this.request;
    const rendus = new Rendus(await this.repository.refs());
    await checkReadiness(this.repository, rendus, this.request);
    const behind = await this.repository.commitsBehind();
    if (behind > 0) this.observer.behind(behind);

    const project = await Project.inCommit(this.repository, this.repository.head);
    const before = rendus.before(week.number);
    const earlier = await this.earlierFiles(project, before);
    const delivery = await this.prepare({ project, earlier, previous: before.at(-1) });
    await this.publish(delivery);
    return delivery;
  }

  /** Makes the commit, to which no branch leads yet. */
  protected abstract prepare(groundwork: Groundwork): Promise<Delivery>;

  protected publish({ commit }: Delivery): Promise<void> {
    return createBranch(this.repository, this.request.week.branch, commit);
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
    checkWayIsClear(
      this.repository.home,
      project.files,
      files.map(({ path }) => path),
    );
    if (missing.length > 0) this.observer.missing(missing);
    return files;
  }
}
