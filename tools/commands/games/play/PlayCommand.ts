import { inject, injectable } from 'inversify';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { SaveStores } from '../../../../src/storage/core/saves/SaveStores.js';
import type { ExitCode } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { GameFinder } from '../setup/GameFinder.js';
import { LoadedGame } from '../setup/LoadedGame.js';
import { matchOptions, SETUP_OPTIONS, VIEW_OPTIONS } from '../setup/matchOptions.js';
import type { Syntax } from '../../cli/Syntax.js';
import { MatchStarter } from './MatchStarter.js';

@injectable()
export class PlayCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(SaveStores) private readonly stores: SaveStores,
    @inject(MatchStarter) private readonly matches: MatchStarter,
    @inject(MATCH_MESSAGES) messages: MatchMessages,
  ) {
    const options = matchOptions(
      [...SETUP_OPTIONS, 'save', 'explain', 'sequence', ...VIEW_OPTIONS],
      messages,
    );
    this.syntax = { summary: messages.summaries.play, operand: '[GAME]', options, takesGameOptions: true };
  }

  public async run(call: Call): Promise<ExitCode> {
    const launcher = await this.finder.namedBy(call);
    const { setups, roster } = await this.loader.assemble(LoadedGame, launcher);
    const setup = setups.read(call, 'play');
    const players = roster.read(call, setup.seats, launcher.players.play);
    const store = this.stores.forNewGame({ ...setup, game: launcher.name, players }, call.text('save'));
    return this.matches.start(launcher, call, { start: { origin: 'new', setup }, players, store });
  }
}
