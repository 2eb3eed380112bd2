import type { Repository } from '../../read/git/Repository.js';
import { Project } from '../../read/project/Project.js';
import type { Rendu } from '../../read/project/Rendus.js';
import type { Archive } from './archive/Archive.js';
import { checkWayIsClear } from './files/checkWayIsClear.js';
import type { Delivery, HandedFile } from './files/HandedFile.js';
import { Draft } from './git/Draft.js';
import type { RenduRequest } from './RenduRequest.js';
import { type Check, RenduError } from './RenduError.js';
import { type Groundwork, RenduMaker } from './RenduMaker.js';
import type { RenduObserver } from './RenduObserver.js';
import { freezeReport } from './report/freezeReport.js';
import { freezeSheets } from './report/freezeSheets.js';
import { README, withRenduNotice } from './report/readmeNotice.js';
import { weekFacts } from './report/weekFacts.js';
import { weeklyReport } from './report/weeklyReport.js';
import { leaveOnlyStep } from './steps/leaveOnlyStep.js';
import type { Toolchain } from './tools/Toolchain.js';

/** Hands in one game or one step of this very project. It is put together in a draft, and checked there. */
export class KitRenduMaker extends RenduMaker {
  public constructor(
    request: RenduRequest,
    repository: Repository,
    observer: RenduObserver,
    private readonly toolchain: Toolchain,
    private readonly archive: Archive | null,
  ) {
    super(request, repository, observer);
  }

  protected async prepare({ project, earlier, previous }: Groundwork): Promise<Delivery> {
    const { week, game, step, authors } = this.request;
    const { home } = this.repository;
    const taken = [week.report, week.diagram].find((path) => project.files.entry(path));
    if (taken !== undefined) throw new RenduError({ kind: 'week-committed', path: taken });
    checkWayIsClear(home, project.files, [week.report, week.diagram]);
    if (!project.files.entry(game.report)) throw new RenduError({ kind: 'not-committed', path: game.report });
    this.archive?.checkIsFree();

    return Draft.during(this.repository, async (draft) => {
      // A step's diagrams are drawn afresh, so the committed ones do not matter.
      if (step === null) await this.verify('uml', draft);
      await this.carry(earlier, draft);
      await this.freeze(draft, previous);
      const commit = await draft.commit(`Rendu ${week.number} (${game.name})`);
      const made = await Project.inCommit(this.repository, commit);
      checkWayIsClear(home, project.files, made.files.paths);
      await this.verify('compile', draft);
      await this.verify('test', draft);
      const files: Delivery['files'] = [
        { path: week.diagram, origin: { kind: 'generated' } },
        { path: week.report, origin: { kind: 'copied', from: game.report } },
        ...earlier,
      ];
      const sources = { folder: made.sourceFolder, count: (await made.sources()).sources.length };
      return { commit, sources, files, signed: authors === null ? null : week.report };
    });
  }

  protected override async publish(delivery: Delivery): Promise<void> {
    if (this.archive !== null) this.observer.started('archive');
    await this.archive?.write(await this.repository.filesOf(delivery.commit, () => true));
    try {
      await super.publish(delivery);
    } catch (error) {
      this.archive?.remove();
      throw error;
    }
  }

  private async verify(check: Check, draft: Draft): Promise<void> {
    if (!this.request.verifies) return;
    this.observer.started(check);
    const output = await this.toolchain.check(check, draft);
    if (output !== null) throw new RenduError({ kind: 'check-failed', check, output });
  }

  private async carry(files: readonly HandedFile[], draft: Draft): Promise<void> {
    const stored = files.flatMap(({ path, content }) =>
      typeof content === 'string' ? [] : [{ ...content, path }],
    );
    for (const { path, content } of await this.repository.contentsOf(stored)) draft.write(path, content);
    for (const { path, content } of files) if (typeof content === 'string') draft.write(path, content);
  }

  private async keepOneGame(draft: Draft): Promise<void> {
    this.observer.started('generate');
    const { leaveGamesOut } = await import('./games/leaveGamesOut.js'); // It brings the compiler along.
    const edited = leaveGamesOut(draft, draft.committed, this.request.game);
    const formatting = edited.length > 0 ? await this.toolchain.format(edited, draft) : null;
    const output = (await this.toolchain.generate(draft)) ?? formatting;
    if (output === null) return;
    if (this.request.verifies) throw new RenduError({ kind: 'not-generated', output });
    this.observer.notGenerated();
  }

  private async freeze(draft: Draft, previous: Rendu | undefined): Promise<void> {
    const { week, game } = this.request;
    const step = this.request.step?.in(draft.folder) ?? null;
    if (step === null) await this.keepOneGame(draft);

    this.observer.started('report');
    const missing = [game.diagram, game.report].find((path) => !draft.has(path));
    if (missing !== undefined) throw new RenduError({ kind: 'not-committed', path: missing });
    const living =
      step === null ? freezeReport(draft, game, week) : await leaveOnlyStep(draft, step, this.request);
    const facts = await weekFacts(this.repository, this.request, previous, step?.sources ?? null);
    const sheets = facts.classes === null ? [] : await freezeSheets(draft, this.request);
    draft.write(week.report, weeklyReport(living, facts, sheets));
    if (draft.has(README)) draft.write(README, withRenduNotice(draft.text(README), this.request));
  }
}
