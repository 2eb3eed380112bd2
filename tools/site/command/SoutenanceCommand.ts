import { inject, injectable } from 'inversify';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ExitCode } from '../../../src/storage/core/UserError.js';
import { LANGUAGE, type Language } from '../../../src/view/core/Language.js';
import { TERMINAL, type Terminal } from '../../../src/view/core/Terminal.js';
import { wrap } from '../../../src/view/core/text/layout.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import type { Syntax } from '../../cli/Syntax.js';
import { GeneratedFolder } from '../../files/GeneratedFolder.js';
import { HandbookSource } from '../../guide/command/HandbookSource.js';
import type { Step } from '../../steps/Step.js';
import { StepShelf } from '../../steps/StepShelf.js';
import { FailureExplainer } from '../../uml/command/FailureExplainer.js';
import { SvgRenderer } from '../../uml/svg/SvgRenderer.js';
import { HOME } from '../addresses.js';
import { Pictures } from '../Pictures.js';
import { DemoMaker } from './DemoMaker.js';
import { SOUTENANCE_MESSAGES, type SoutenanceMessages } from './SoutenanceMessages.js';

const DEFAULT_FOLDER = 'soutenance';

@injectable()
export class SoutenanceCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(HandbookSource) private readonly handbooks: HandbookSource,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(DemoMaker) private readonly demos: DemoMaker,
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SOUTENANCE_MESSAGES) private readonly messages: SoutenanceMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.syntax = {
      summary: this.messages.summary,
      operand: null,
      options: [
        { name: 'game', value: 'GAME', about: this.messages.game },
        { name: 'step', value: 'K', about: this.messages.step },
        { name: 'out', value: 'DIR', about: this.messages.out },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const root = call.text('out') ?? DEFAULT_FOLDER;
    const step = this.stepOf(call);
    this.terminal.printError([this.messages.reading]);
    const handbook = await (step ? this.handbooks.readStep(step) : this.handbooks.read());
    const games = await this.demos.withDemos(handbook, step);
    this.terminal.printError([this.messages.drawing]);

    // The highlighter is slow to load, which `--help` must not pay.
    const { SiteBuilder } = await import('../SiteBuilder.js');
    await this.failures.attempt(root, async () => {
      const folder = new GeneratedFolder(root, 'soutenance');
      const pictures = new Pictures(new SvgRenderer(), folder);
      folder.write(await SiteBuilder.build(handbook, games, this.language, pictures));
    });
    if (step === undefined && games.some(({ guide }) => guide.steps))
      this.terminal.printError(wrap(this.messages.tryStep));
    this.terminal.print([
      ...wrap(this.messages.ready(printable(root))),
      pathToFileURL(resolve(root, HOME)).href,
    ]);
    return ExitCode.Done;
  }

  /** A game alone means its last step. With neither, the site is that of the whole kit. */
  private stepOf(call: Call): Step | undefined {
    const typed = call.text('step');
    if (typed !== undefined) return this.shelf.numbered(typed, this.shelf.gameOf(call));
    return call.has('game') ? this.shelf.all(this.shelf.gameOf(call)).at(-1) : undefined;
  }
}
