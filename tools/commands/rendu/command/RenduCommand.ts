import { inject, injectable } from 'inversify';
import { basename } from 'node:path';
import { ExitCode } from '../../../../src/storage/core/UserError.js';
import { Rendus } from '../../../read/project/Rendus.js';
import { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { shellLine } from '../../cli/shellLine.js';
import type { Syntax } from '../../cli/Syntax.js';
import { untilInterrupted } from '../../cli/untilInterrupted.js';
import { FailureExplainer } from '../../files/FailureExplainer.js';
import { Archive } from '../archive/Archive.js';
import { ReportPrinter } from '../archive/ReportPrinter.js';
import { OwnRenduMaker } from '../OwnRenduMaker.js';
import { RenduError } from '../RenduError.js';
import type { RenduRequest } from '../RenduRequest.js';
import { StepChecker } from '../StepChecker.js';
import { StepRenduMaker } from '../StepRenduMaker.js';
import { openProject } from './openProject.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';
import { RenduRequestReader } from './RenduRequestReader.js';
import { RenduView } from './RenduView.js';
import { ReviewPreview } from './ReviewPreview.js';

@injectable()
export class RenduCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(RenduRequestReader) private readonly reader: RenduRequestReader,
    @inject(RenduView) private readonly view: RenduView,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(ReviewPreview) private readonly preview: ReviewPreview,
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
    try {
      const made = await untilInterrupted((signal) =>
        this.failures.attempt('', () => this.make(call, request, signal)),
      );
      if (made === null) this.view.showInterruption();
      return made ?? ExitCode.Interrupted;
    } catch (error) {
      if (!(error instanceof RenduError)) throw error;
      this.view.showObstacle(error.obstacle);
      return ExitCode.Failed;
    }
  }

  private async make(call: Call, request: RenduRequest, signal: AbortSignal): Promise<ExitCode> {
    const repository = await openProject(call.text('project'), signal);
    const step = this.reader.step(call, request.week, repository.home);
    const branch = new Rendus(await repository.refs()).nameToPush(request.week.branch);
    const push = shellLine(['git', 'push', await repository.remote(), branch]);

    const printer = new ReportPrinter(new SvgRenderer(), this.view);
    const subject = step?.game ?? basename(repository.home);
    const archive = call.has('archive')
      ? new Archive(subject, request.week, repository, printer, this.view)
      : null;
    const checker = new StepChecker(repository.home, this.view, signal);
    const maker =
      step === null
        ? new OwnRenduMaker(request, repository, this.view, archive)
        : new StepRenduMaker(request, repository, this.view, archive, step, checker);
    let agreement: readonly string[] = [];
    const delivery = await maker.make(async (commit) => {
      const preview = await this.preview.of(repository, request, commit);
      this.view.showWarnings(preview.warnings);
      agreement = preview.agreement;
    });

    // Once the branch is made, nothing may fail or be interrupted.
    this.view.showDelivery(request, delivery, repository.folder);
    if (step === null) this.view.showAgreement(delivery, agreement);
    if (step !== null) this.view.showStep(step, request);
    if (archive !== null) this.view.showArchive(archive.path);
    this.view.showHowToPush(push);
    return ExitCode.Done;
  }
}
