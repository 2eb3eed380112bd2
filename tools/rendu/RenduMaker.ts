import type { Archive } from './archive/Archive.js';
import { carryEarlierWeeks } from './carryEarlierWeeks.js';
import { checkReadiness } from './checkReadiness.js';
import { Draft } from './git/Draft.js';
import type { Branch, Repository } from './git/Repository.js';
import { Snapshot } from './git/Snapshot.js';
import type { RenduRequest } from './RenduRequest.js';
import { type Check, RenduError } from './RenduError.js';
import type { RenduObserver } from './RenduObserver.js';
import { freezeOwnWork } from './report/freezeOwnWork.js';
import { freezeReport } from './report/freezeReport.js';
import { freezeSheets } from './report/freezeSheets.js';
import { README, withRenduNotice } from './report/readmeNotice.js';
import { weekFacts } from './report/weekFacts.js';
import { weeklyReport } from './report/weeklyReport.js';
import { leaveOnlyStep } from './steps/leaveOnlyStep.js';
import type { Toolchain } from './tools/Toolchain.js';

/** Makes one rendu. All is done in a draft, and the branch comes last: a failure leaves nothing half made. */
export class RenduMaker {
  public constructor(
    private readonly request: RenduRequest,
    private readonly repository: Repository,
    private readonly toolchain: Toolchain,
    private readonly observer: RenduObserver,
  ) {}

  public async make(archive: Archive | null): Promise<void> {
    const { week } = this.request;
    await checkReadiness(this.repository, this.request);
    archive?.checkIsFree();
    const earlier = (await this.repository.rendus()).filter((branch) => branch.week.number < week.number);

    await Draft.during(this.repository, async (draft) => {
      // A step's diagrams are drawn afresh, so the committed ones do not matter.
      if (this.request.step === null) await this.verify('uml', draft);
      await carryEarlierWeeks(this.repository, earlier, draft);
      const missing = week.earlier().filter(({ report }) => !draft.has(report));
      if (missing.length > 0) this.observer.missing(missing.map(({ number }) => number));
      if (this.repository.isCheckout()) await this.freeze(draft, earlier.at(-1));
      else await freezeOwnWork(draft, await Snapshot.of(this.repository, this.repository.head), this.request);
      const commit = await draft.commit(this.commitMessage());
      await this.verify('compile', draft);
      await this.verify('test', draft);
      await this.publish(commit, archive);
    });
  }

  /** A student's own project is handed in as it stands: work in progress has failing tests. */
  private async verify(check: Check, draft: Draft): Promise<void> {
    if (!this.request.verifies || !this.repository.isCheckout()) return;
    this.observer.started(check);
    const output = await this.toolchain.check(check, draft);
    if (output !== null) throw new RenduError({ kind: 'check-failed', check, output });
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

  private async freeze(draft: Draft, previous: Branch | undefined): Promise<void> {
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

  private async publish(commit: string, archive: Archive | null): Promise<void> {
    if (archive !== null) this.observer.started('archive');
    await archive?.write(await this.repository.filesOf(commit, () => true));
    try {
      await this.repository.createBranch(this.request.week.branch, commit);
    } catch (error) {
      archive?.remove();
      throw error;
    }
  }

  private commitMessage(): string {
    const { week, game } = this.request;
    const scope = this.repository.isCheckout() ? ` (${game.name})` : '';
    return `Rendu ${week.number}${scope}\n\nFige ${week.diagram} et ${week.report}.\n`;
  }
}
