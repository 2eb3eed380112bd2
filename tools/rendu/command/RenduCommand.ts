import { inject, injectable } from 'inversify';
import { tmpdir } from 'node:os';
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
import { ExitCode } from '../../../src/storage/core/UserError.js';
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
    @inject(RENDU_MESSAGES) messages: RenduMessages,
  ) {
    const { summary, options } = messages;
    this.syntax = {
      summary,
      operand: 'N',
      options: [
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
        await this.failures.attempt(tmpdir(), () => this.make(request, browser, signal));
        return ExitCode.Done;
      } catch (error) {
        return this.giveUp(error, signal);
      }
    });
  }

  private async make(request: RenduRequest, browser: string | null, signal: AbortSignal): Promise<void> {
    const repository = await Repository.around(process.cwd(), signal);
    const printer = browser === null ? null : new BrowserPrinter(browser, new SvgRenderer());
    const archive = printer && new Archive(request, repository.root, printer);
    await new RenduMaker(request, repository, new NpmToolchain(signal), this.view).make(archive);
    this.view.showMade(request, archive?.path ?? null, this.reader.hasSteps(request.game.name));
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
