import { inject, injectable } from 'inversify';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ExitCode } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { wrap } from '../../../src/view/core/text/layout.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Handbook } from '../../find/Handbook.js';
import { Step } from '../../read/steps/Step.js';
import { HOME, STYLE_SHEET } from '../../show/site/addresses.js';
import { NO_DEMO } from '../../show/site/Demo.js';
import { Pictures } from '../../show/site/Pictures.js';
import type { SiteFiles } from '../../show/site/Site.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import { SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import { ProgressBar } from '../cli/ProgressBar.js';
import type { Syntax } from '../cli/Syntax.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { HandbookSource } from '../projects/HandbookSource.js';
import { ProjectChooser } from '../projects/ProjectChooser.js';
import { StepShelf } from '../projects/StepShelf.js';
import { demoOf } from './demoOf.js';
import { SOUTENANCE_MESSAGES, type SoutenanceMessages } from './SoutenanceMessages.js';
import { withGitignore } from './withGitignore.js';

const DEFAULT_FOLDER = 'soutenance';

@injectable()
export class SoutenanceCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(ProjectChooser) private readonly chooser: ProjectChooser,
    @inject(HandbookSource) private readonly handbooks: HandbookSource,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SOUTENANCE_MESSAGES) private readonly messages: SoutenanceMessages,
    @inject(UML_MESSAGES) private readonly umlMessages: UmlMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.syntax = {
      summary: messages.summary,
      operand: null,
      options: [
        { name: 'project', value: 'DIR', about: messages.project },
        { name: 'game', value: 'GAME', about: messages.game },
        { name: 'step', value: 'K', about: messages.step },
        { name: 'out', value: 'DIR', about: messages.out },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const subject = this.chooser.choose(call);
    const root = call.text('out') ?? join(typeof subject === 'string' ? subject : '.', DEFAULT_FOLDER);
    await this.failures.attempt(root, async () => {
      const folder = new GeneratedFolder(root, 'soutenance');
      const files =
        subject === null ? await this.kitSite(folder) : (await this.siteOf(subject, folder, '')).files;
      folder.write(withGitignore(files, folder.ledgerName));
    });
    if (subject === null) this.terminal.printError(wrap(this.messages.ofKit));
    this.terminal.print([
      ...wrap(this.messages.ready(printable(root))),
      pathToFileURL(resolve(root, HOME)).href,
    ]);
    return ExitCode.Done;
  }

  /** An index of each game's last step. */
  private async kitSite(folder: GeneratedFolder): Promise<SiteFiles> {
    const { indexPage } = await import('../../show/site/pages/indexPage.js');
    const { styleSheet } = await import('../../show/site/SiteBuilder.js');
    const all = new Map<string, string | Uint8Array>();
    const sites = [];
    for (const game of this.shelf.names) {
      const { handbook, files } = await this.siteOf(this.shelf.last(game), folder, `${game}/`);
      for (const [address, content] of files) all.set(`${game}/${address}`, content);
      sites.push({ folder: game, handbook });
    }
    return all.set(STYLE_SHEET, styleSheet()).set(HOME, indexPage(sites, this.language).markup);
  }

  private async siteOf(
    subject: Step | string,
    folder: GeneratedFolder,
    inside: string,
  ): Promise<{ handbook: Handbook; files: SiteFiles }> {
    const handbook = await this.handbooks.read(subject);
    const demo = subject instanceof Step ? await demoOf(subject, handbook.code, this.language) : NO_DEMO;
    this.terminal.printError([this.messages.drawing(printable(handbook.title))]);
    const { SiteBuilder } = await import('../../show/site/SiteBuilder.js'); // Its highlighter is slow to load.
    const earlier = (address: string): string | null =>
      folder.owns(inside + address) ? folder.text(inside + address) : null;
    const pictures = new Pictures(new SvgRenderer().showing(this.progress), earlier);
    const files = await SiteBuilder.build(handbook, demo, this.language, pictures);
    this.terminal.printError(
      pictures.failures.map(({ diagram, detail }) => printable(this.umlMessages.notDrawn(diagram, detail))),
    );
    return { handbook, files };
  }
}
