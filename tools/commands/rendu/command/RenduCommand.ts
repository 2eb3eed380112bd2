import { inject, injectable } from 'inversify';
import { shellLine } from '../../cli/shellLine.js';
import { Rendus } from '../../../read/project/Rendus.js';
import { Reviewer } from '../../review/Reviewer.js';
import { ReviewView } from '../../review/ReviewView.js';
import { OpenTasks } from '../../workshop/OpenTasks.js';
import { Archive } from '../archive/Archive.js';
import { BrowserPrinter } from '../archive/BrowserPrinter.js';
import type { Repository } from '../../../read/git/Repository.js';
import { RenduError } from '../RenduError.js';
import { KitRenduMaker } from '../KitRenduMaker.js';
import { OwnRenduMaker } from '../OwnRenduMaker.js';
import { openProject } from './openProject.js';
import type { RenduRequest } from '../RenduRequest.js';
import { NpmToolchain } from '../tools/NpmToolchain.js';
import { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import type { Syntax } from '../../cli/Syntax.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { ExitCode, wrongCall } from '../../../../src/storage/core/UserError.js';
import { FailureExplainer } from '../../files/FailureExplainer.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';
import { RenduRequestReader } from './RenduRequestReader.js';
import { RenduView } from './RenduView.js';
import { untilInterrupted } from '../../cli/untilInterrupted.js';

@injectable()
export class RenduCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(RenduRequestReader) private readonly reader: RenduRequestReader,
    @inject(RenduView) private readonly view: RenduView,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(ReviewView) private readonly review: ReviewView,
    @inject(OpenTasks) private readonly openTasks: OpenTasks,
    @inject(RENDU_MESSAGES) private readonly messages: RenduMessages,
  ) {
    const { summary, options } = messages;
    this.syntax = {
      summary,
      operand: 'N',
      options: [
        { name: 'project', value: 'DIR', about: options.project },
        { name: 'step', value: 'K', about: options.step },
        { name: 'authors', value: 'NAMES', about: options.authors },
        { name: 'game', value: 'GAME', about: options.game },
        { name: 'notes', value: 'FILE', about: options.notes },
        { name: 'archive', value: null, about: options.archive },
        { name: 'no-verify', value: null, about: options.noVerify },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const request = this.reader.read(call);
    const browser = call.has('archive') ? this.reader.browser() : null;
    return untilInterrupted(async (signal) => {
      try {
        await this.failures.attempt('', () => this.make(call, request, browser, signal));
        return ExitCode.Done;
      } catch (error) {
        return this.giveUp(error, signal);
      }
    });
  }

  private async make(
    call: Call,
    request: RenduRequest,
    browser: string | null,
    signal: AbortSignal,
  ): Promise<void> {
    const repository = await openProject(call.text('project'), signal);
    const unfit = ['step', 'game', 'notes', 'archive'].find((option) => call.has(option));
    if (unfit !== undefined && !repository.isCheckout()) throw wrongCall(this.messages.notForOwn(unfit));
    const branch = new Rendus(await repository.refs()).nameToPush(request.week.branch);
    const push = shellLine(['git', 'push', await repository.remote(), branch]);

    // Once the branch is made, nothing may fail or be interrupted.
    if (repository.isCheckout()) {
      const printer = browser === null ? null : new BrowserPrinter(browser, new SvgRenderer());
      const archive = printer && new Archive(request, repository.home, printer);
      const maker = new KitRenduMaker(request, repository, this.view, new NpmToolchain(signal), archive);
      this.view.showDelivery(request, await maker.make(), repository.folder);
      this.view.showScope(request, archive?.path ?? null, this.reader.hasSteps(request.game.name));
    } else {
      const maker = new OwnRenduMaker(request, repository, this.view, (commit) =>
        this.warn(repository, request, commit, signal),
      );
      this.view.showDelivery(request, await maker.make(), repository.folder);
    }
    this.view.showHowToPush(push);
  }

  private async warn(
    repository: Repository,
    { week, date }: RenduRequest,
    commit: string,
    signal: AbortSignal,
  ): Promise<void> {
    const handed = {
      name: week.branch,
      week: week.number,
      commit,
      date: date.toISOString(),
      folder: repository.folder,
    };
    const rendu = await this.reviewer.rendu(repository, handed);
    const isFaithful = rendu.diagram?.differences.length === 0 && rendu.diagram.unread.length === 0;
    const tasks = await this.openTasks.lines(repository.home, signal);
    signal.throwIfAborted();
    this.view.showWarnings([
      ...(isFaithful ? [] : this.review.differencesOf(rendu)),
      ...this.review.notesOf(rendu),
      ...tasks,
    ]);
  }

  private giveUp(error: unknown, signal: AbortSignal): ExitCode {
    if (signal.aborted) {
      this.view.showInterruption();
      return ExitCode.Interrupted;
    }
    if (!(error instanceof RenduError)) throw error;
    this.view.showObstacle(error.obstacle);
    return ExitCode.Failed;
  }
}
