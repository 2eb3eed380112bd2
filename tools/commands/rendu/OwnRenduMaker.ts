import type { Repository } from '../../read/git/Repository.js';
import { checkNothingIsHidden } from './files/checkNothingIsHidden.js';
import { checkWayIsClear } from './files/checkWayIsClear.js';
import type { Delivery } from './files/HandedFile.js';
import { WeekFiles } from './files/WeekFiles.js';
import { commitWith } from './git/commits.js';
import { type Groundwork, RenduMaker } from './RenduMaker.js';
import type { RenduObserver } from './RenduObserver.js';
import type { RenduRequest } from './RenduRequest.js';

/** Hands in a student's own project as it stands: work in progress has failing tests. It only adds files. */
export class OwnRenduMaker extends RenduMaker {
  public constructor(
    request: RenduRequest,
    repository: Repository,
    observer: RenduObserver,
    /** Tells the student what the teacher will be told of this commit. */
    private readonly review: (commit: string) => Promise<void>,
  ) {
    super(request, repository, observer);
  }

  protected async prepare({ project, earlier }: Groundwork): Promise<Delivery> {
    const { request, repository } = this;
    await checkNothingIsHidden(repository, project, request);
    const week = new WeekFiles(project, repository.home, request);
    const diagram = await week.diagram();
    const report = await week.report();
    const signed = report[0] === undefined ? null : await week.signed(report[0]);
    const files = [...diagram, ...(signed === null ? report : report.with(0, signed))];
    checkWayIsClear(
      repository.home,
      project.files,
      files.map(({ path }) => path),
    );

    const commit = await commitWith(repository, [...earlier, ...files], `Rendu ${request.week.number}`);
    await this.review(commit);
    const sources = { folder: project.sourceFolder, count: (await project.sources()).sources.length };
    return { commit, sources, files: [...files, ...earlier], signed: signed?.path ?? null };
  }
}
