import { inject, injectable } from 'inversify';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import open from 'open';
import type { Failure } from '../../../../src/controller/core/realtime/MatchSource.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { isContainer } from '../../../../src/model/core/plainData.js';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import type { Ticket } from '../../../../src/storage/core/realtime/pageProtocol.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../../src/view/core/Language.js';
import { MatchNotices } from '../../../../src/view/core/realtime/MatchNotices.js';
import {
  REAL_TIME_MESSAGES,
  type RealTimeMessages,
} from '../../../../src/view/core/realtime/RealTimeMessages.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import { LoadedGame } from '../setup/LoadedGame.js';
import type { MatchPlan } from '../play/MatchRunner.js';
import { pageHtml } from './pageHtml.js';
import { PageSaves } from './PageSaves.js';
import { PageServer } from './PageServer.js';
import { SaveShelf } from './SaveShelf.js';
import { UnsavedPlay } from './UnsavedPlay.js';

const MAX_PORT = 65_535;
const ANY_FREE_PORT = 0;
const MILLISECONDS_BETWEEN_CHECKS = 100;

/** Serves a game's page until Ctrl-C. */
@injectable()
export class PageHost {
  public constructor(
    @inject(LoadedGame) private readonly game: LoadedGame,
    @inject(PageSaves) private readonly saves: PageSaves,
    @inject(SaveShelf) private readonly shelf: SaveShelf,
    @inject(UnsavedPlay) private readonly unsaved: UnsavedPlay,
    @inject(MatchNotices) private readonly view: MatchNotices,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REAL_TIME_MESSAGES) private readonly messages: RealTimeMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public async serve(call: Call, plan: MatchPlan): Promise<void> {
    const { game, saves, view, terminal } = this;
    const { title } = game.manual;
    saves.open(plan, call.text('save'));
    const server = new PageServer({
      html: (token) => pageHtml(title, this.language, saves.boot(token)),
      script: readFileSync(packagePath('dist/pages', `${game.launcher.name}.js`), 'utf8'),
      save: (body) => saves.save(body),
      list: () => this.shelf.unfinished(game.launcher.name),
      load: (match) => this.load(match),
      expectSave: (match, revision) => this.unsaved.announce(match, revision),
    });
    const address = await this.listen(server, call.integer('port', ANY_FREE_PORT, MAX_PORT) ?? ANY_FREE_PORT);

    await terminal.pause(0); // From here on, the terminal notes Ctrl-C.
    if (plan.store !== null) view.showOpening(plan.start.setup.seed, plan.start.origin === 'new');
    view.showAddress(address, plan.store !== null);
    // If no browser opens, the user still has the address on screen.
    if (!call.has('no-open')) await open(address).catch(() => undefined);
    while (!terminal.isInterrupted) await setTimeout(MILLISECONDS_BETWEEN_CHECKS);

    const hasAllPlay = await this.unsaved.collect();
    await server.close();
    const last = saves.close();
    if (!hasAllPlay) view.showSilentTab();
    if (last && (hasAllPlay || last.report.kind === 'failed'))
      view.showLastSave(last.report, last.isFinished);
  }

  private async load(match: number): Promise<Ticket<GameTypes> | Failure> {
    await this.unsaved.collect(); // The game may be going on in another window.
    const opened = await this.shelf.take(match, this.game.launcher.name);
    return opened ? this.saves.load(opened) : { kind: 'failed', problem: this.messages.noLongerSaved };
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
