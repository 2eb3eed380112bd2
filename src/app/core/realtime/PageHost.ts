import { inject, injectable } from 'inversify';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isContainer } from '../../../model/core/plainData.js';
import { type Language, LANGUAGE } from '../../../view/core/Language.js';
import { MANUAL } from '../../../view/core/play/Manual.js';
import { REAL_TIME_MESSAGES, type RealTimeMessages } from '../../../view/core/realtime/RealTimeMessages.js';
import { SessionView } from '../../../view/core/realtime/SessionView.js';
import { type Terminal, TERMINAL } from '../../../view/core/Terminal.js';
import type { Call } from '../cli/Call.js';
import { UserError } from '../cli/UserError.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { packagePath } from '../packageRoot.js';
import { openInBrowser } from './openInBrowser.js';
import { pageHtml } from './pageHtml.js';
import { PageSaves } from './PageSaves.js';
import { PageServer } from './PageServer.js';
import type { RealTimePlan } from './RealTimePlan.js';

const MAX_PORT = 65_535;
const ANY_FREE_PORT = 0;
const MILLISECONDS_BETWEEN_CHECKS = 100;

/** Serves a game's page until Ctrl-C. */
@injectable()
export class PageHost {
  public constructor(
    @inject(PageSaves) private readonly saves: PageSaves,
    @inject(SessionView) private readonly view: SessionView,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REAL_TIME_MESSAGES) private readonly messages: RealTimeMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public async serve(game: LoadedGame, call: Call, plan: RealTimePlan): Promise<void> {
    const { saves, view, terminal } = this;
    const { title } = game.get(MANUAL);
    saves.open(plan, call.text('save'));
    const server = new PageServer({
      html: (token) => pageHtml(title, this.language, saves.boot(token)),
      script: readFileSync(packagePath('dist/pages', `${game.launcher.name}.js`), 'utf8'),
      save: (body) => saves.save(body),
      list: () => saves.list(),
    });
    const address = await this.listen(server, call.integer('port', ANY_FREE_PORT, MAX_PORT) ?? ANY_FREE_PORT);

    await terminal.pause(0); // From here on, the terminal notes Ctrl-C.
    if (plan.store !== null) view.showOpening(plan.start.setup.seed, plan.start.origin === 'new');
    view.showAddress(address, plan.store !== null);
    if (!call.has('no-open')) openInBrowser(address);
    while (!terminal.isInterrupted) await setTimeout(MILLISECONDS_BETWEEN_CHECKS);

    await server.close();
    if (saves.last) view.showLastSave(saves.last.report, saves.last.isFinished);
  }

  private async listen(server: PageServer, port: number): Promise<string> {
    try {
      return await server.listen(port);
    } catch (error) {
      if (!isContainer(error) || (error.code !== 'EADDRINUSE' && error.code !== 'EACCES')) throw error;
      throw new UserError(this.messages.portUnavailable(port));
    }
  }
}
