import { inject, injectable } from 'inversify';
import { COMMAND_MESSAGES, type CommandMessages } from '../../view/core/cli/CommandMessages.js';
import type { Syntax } from '../../view/core/cli/Syntax.js';
import { FILE_MESSAGES, type FileMessages } from '../../view/core/files/FileMessages.js';
import { type Language, LANGUAGE } from '../../view/core/Language.js';
import type { Call } from '../core/cli/Call.js';
import type { Command } from '../core/cli/Command.js';
import { ExitCode } from '../core/cli/UserError.js';
import { startExplaining } from '../core/explain/startTracing.js';
import { matchOptions } from '../core/games/matchOptions.js';
import { playMatch } from '../core/games/playMatch.js';
import { Roster } from '../core/games/Roster.js';
import { runRealTime } from '../core/realtime/runRealTime.js';
import { isRealTime, viewOptions } from '../core/realtime/viewOptions.js';
import { SaveReader } from '../core/saves/SaveReader.js';
import { SaveStores } from '../core/saves/SaveStores.js';

@injectable()
export class ResumeCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(SaveReader) private readonly saves: SaveReader,
    @inject(SaveStores) private readonly stores: SaveStores,
    @inject(COMMAND_MESSAGES) commandMessages: CommandMessages,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(LANGUAGE) language: Language,
  ) {
    const messages = commandMessages;
    const options = [...matchOptions(['game', 'players', 'explain'], messages), ...viewOptions(language)];
    this.syntax = { summary: messages.summaries.resume, operand: '[FILE]', options };
  }

  public async run(call: Call): Promise<ExitCode> {
    const { game, setup, save, file } = await this.saves.readFor(call, 'unfinished');
    const roster = new Roster(game);
    const stranger = call.has('players')
      ? undefined
      : save.players.find((player) => !roster.isBuiltIn(player));
    if (stranger !== undefined) throw file.fault(this.fileMessages.playerNotLoaded(stranger));

    const players = roster.read(call, setup.seats, save.players);
    const store = this.stores.forResumedGame({ ...setup, game: game.launcher.name, players }, file, save);
    if (isRealTime(game, call))
      return runRealTime(game, call, { start: { origin: 'resumed', setup, record: save }, players, store });

    const tracer = call.has('explain') ? startExplaining(game) : null;
    await playMatch(game, { setup, players, store, record: save, tracer });
    return ExitCode.Done;
  }
}
