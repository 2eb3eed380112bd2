import { inject, injectable } from 'inversify';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Reviewer } from '../../review/Reviewer.js';
import { ReviewView } from '../../review/ReviewView.js';
import { OpenTasks } from '../../workshop/OpenTasks.js';
import { Archive } from '../archive/Archive.js';
import { BrowserPrinter } from '../archive/BrowserPrinter.js';
import { Repository } from '../git/Repository.js';
import { RenduError } from '../RenduError.js';
import { RenduMaker } from '../RenduMaker.js';
import type { RenduRequest } from '../RenduRequest.js';
import { NpmToolchain } from '../tools/NpmToolchain.js';
import { SvgRenderer } from '../../uml/svg/SvgRenderer.js';
import type { Syntax } from '../../cli/Syntax.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { FailureExplainer } from '../../uml/command/FailureExplainer.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';
import { RenduRequestReader } from './RenduRequestReader.js';
import { RenduView } from './RenduView.js';
import { untilInterrupted } from './untilInterrupted.js';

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
        await this.failures.attempt(tmpdir(), () => this.make(call, request, browser, signal));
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
    const folder = call.text('project');
    // Git would climb from any other folder to the repository around it, and hand that one in.
    if (folder !== undefined && !existsSync(join(folder, '.git')))
      throw new RenduError({ kind: 'not-root', folder });
    const repository = await Repository.around(folder ?? process.cwd(), signal);
    const unfit = ['step', 'game', 'notes', 'archive'].find((option) => call.has(option));
    if (unfit !== undefined && !repository.isCheckout()) throw wrongCall(this.messages.notForOwn(unfit));
    const printer = browser === null ? null : new BrowserPrinter(browser, new SvgRenderer());
    const archive = printer && new Archive(request, repository.root, printer);
    await new RenduMaker(request, repository, new NpmToolchain(signal), this.view).make(archive);
    if (repository.isCheckout())
      this.view.showMade(request, archive?.path ?? null, this.reader.hasSteps(request.game.name));
    else this.view.showReviewed(request, await this.warnings(repository, request));
  }

  /** The student is told what the teacher will be. */
  private async warnings(repository: Repository, { week }: RenduRequest): Promise<string[]> {
    const made = (await repository.refs()).find(({ name }) => name === week.branch);
    if (made === undefined) return [];
    const rendu = await this.reviewer.rendu(repository, made);
    const isFaithful = rendu.diagram?.differences.length === 0 && rendu.diagram.unread.length === 0;
    return [
      ...(isFaithful ? [] : this.review.differencesOf(rendu)),
      ...this.review.notesOf(rendu),
      ...(await this.openTasks.lines(repository.root)),
    ];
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
