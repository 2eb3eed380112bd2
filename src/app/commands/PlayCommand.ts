import { inject, injectable } from 'inversify';
import { COMMAND_MESSAGES, type CommandMessages } from '../../view/core/cli/CommandMessages.js';
import type { Syntax } from '../../view/core/cli/Syntax.js';
import { type Language, LANGUAGE } from '../../view/core/Language.js';
import type { Call } from '../core/cli/Call.js';
import type { Command } from '../core/cli/Command.js';
import { ExitCode } from '../core/cli/UserError.js';
import { SequenceFile } from '../core/explain/SequenceFile.js';
import { startExplaining, startTracing } from '../core/explain/startTracing.js';
import { GameLoader } from '../core/games/GameLoader.js';
import { matchOptions, SETUP_OPTIONS } from '../core/games/matchOptions.js';
import { playMatch } from '../core/games/playMatch.js';
import { Roster } from '../core/games/Roster.js';
import { SetupReader } from '../core/games/SetupReader.js';
import { runRealTime } from '../core/realtime/runRealTime.js';
import { isRealTime, viewOptions } from '../core/realtime/viewOptions.js';
import { SaveStores } from '../core/saves/SaveStores.js';

@injectable()
export class PlayCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(SaveStores) private readonly stores: SaveStores,
    @inject(COMMAND_MESSAGES) messages: CommandMessages,
    @inject(LANGUAGE) language: Language,
  ) {
    const options = [
      ...matchOptions([...SETUP_OPTIONS, 'save', 'explain', 'sequence'], messages),
      ...viewOptions(language),
    ];
    this.syntax = { summary: messages.summaries.play, operand: '[GAME]', options, takesGameOptions: true };
  }

  public async run(call: Call): Promise<ExitCode> {
    const game = await this.loader.loadFor(call);
    const setup = game.get(SetupReader).read(call, 'play');
    const players = new Roster(game).read(call, setup.seats, game.launcher.players.play);
    const store = this.stores.forNewGame({ ...setup, game: game.launcher.name, players }, call.text('save'));
    if (isRealTime(game, call))
      return runRealTime(game, call, { start: { origin: 'new', setup }, players, store });

    const sequencePath = call.text('sequence');
    let tracer = call.has('explain') ? startExplaining(game) : null;
    if (sequencePath !== undefined) {
      tracer ??= startTracing(game);
      game.get(SequenceFile).record(tracer, sequencePath);
    }
    await playMatch(game, { setup, players, store, tracer });
    if (sequencePath !== undefined) game.get(SequenceFile).write(sequencePath);
    return ExitCode.Done;
  }
}
