import type { Repository } from '../../read/git/Repository.js';
import type { CommitTree } from '../../read/project/CommitTree.js';
import type { Project } from '../../read/project/Project.js';
import type { Rendu } from '../../read/project/Rendus.js';
import { Week } from '../../read/project/Week.js';
import { reportPathOf } from '../../read/steps/projectLayout.js';
import type { Step } from '../../read/steps/Step.js';
import { STEP_REPORT } from '../../read/steps/stepDocuments.js';
import { exportedStep } from '../projects/exportedStep.js';
import type { Archive } from './archive/Archive.js';
import { treeWith } from './commits.js';
import { checkWayIsClear } from './files/checkWayIsClear.js';
import type { WeekReport } from './files/WeekFiles.js';
import { RenduMaker } from './RenduMaker.js';
import type { RenduObserver } from './RenduObserver.js';
import type { RenduRequest } from './RenduRequest.js';
import { classChanges, classesOf } from './report/classChanges.js';
import { README, withRenduNotice } from './report/readmeNotice.js';
import { stepReport } from './report/stepReport.js';
import type { StepChecker } from './StepChecker.js';

/** Hands in a step of the kit: the project that `step --out` would write stands in for the kit's own files. */
export class StepRenduMaker extends RenduMaker {
  public constructor(
    request: RenduRequest,
    repository: Repository,
    observer: RenduObserver,
    archive: Archive | null,
    private readonly step: Step,
    private readonly checker: StepChecker,
  ) {
    super(request, repository, observer, archive);
  }

  protected async gather(kit: Project<CommitTree>): Promise<string> {
    const { repository, request } = this;
    const texts = new Map(await exportedStep(this.step));
    texts.set(README, withRenduNotice(texts.get(README) ?? '', request.week));
    checkWayIsClear(repository.home, kit.files, [...texts.keys()]);
    if (request.verifies) await this.checker.check(texts);

    // The work tree may have the line ends of Windows, which git does not store.
    const files = [...texts].map(([path, text]) => ({ path, content: text.replaceAll('\r\n', '\n') }));
    const others = [...kit.files.paths, ...kit.files.links].filter((path) => Week.ofFile(path) === null);
    return treeWith(repository, repository.head, files, others);
  }

  protected async completed(
    written: WeekReport,
    tree: string,
    previous: Rendu | undefined,
  ): Promise<WeekReport> {
    const { repository, request } = this;
    const { origin, content, path } = written.report;
    // The student has written this week's report apart.
    if (origin.kind !== 'copied' || origin.from !== STEP_REPORT || typeof content !== 'string')
      return written;

    const before = previous === undefined ? [] : await classesOf(repository, previous.commit);
    const after = await classesOf(repository, tree);
    const classes = before && after && classChanges(before, after);
    const facts = { ...request, head: repository.head, previous: previous?.week ?? null, classes };
    const from = reportPathOf(this.step.game);
    return {
      report: { path, origin: { kind: 'copied', from }, content: stepReport(content, facts) },
      figures: written.figures.map((figure) => ({ ...figure, origin: { kind: 'generated' } })),
    };
  }
}
