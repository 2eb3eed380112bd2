import { inject, injectable } from 'inversify';
import { FILE_MESSAGES, type FileMessages } from '../../../../src/storage/core/FileMessages.js';
import { SaveStores } from '../../../../src/storage/core/saves/SaveStores.js';
import type { ExitCode } from '../../../../src/storage/core/UserError.js';
import { HUMAN } from '../../../../src/view/core/play/Cast.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { matchOptions, VIEW_OPTIONS } from '../setup/matchOptions.js';
import type { Syntax } from '../../cli/Syntax.js';
import { MatchStarter } from './MatchStarter.js';
import { SaveReader } from './SaveReader.js';

@injectable()
export class ResumeCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(SaveReader) private readonly saves: SaveReader,
    @inject(SaveStores) private readonly stores: SaveStores,
    @inject(MatchStarter) private readonly matches: MatchStarter,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(MATCH_MESSAGES) messages: MatchMessages,
  ) {
    const options = matchOptions(['game', 'players', 'explain', ...VIEW_OPTIONS], messages);
    this.syntax = { summary: messages.summaries.resume, operand: '[FILE]', options };
  }

  public async run(call: Call): Promise<ExitCode> {
    const { game, setup, save, file } = await this.saves.readFor(call, 'unfinished');
    const { launcher, roster } = game;
    const stranger = call.has('players')
      ? undefined
      : save.players.find((player) => !roster.isBuiltIn(player));
    if (stranger !== undefined) throw file.fault(this.fileMessages.playerNotLoaded(stranger));

    const players = roster.read(call, setup.seats, save.players);
    const store = this.stores.forResumedGame({ ...setup, game: launcher.name, players }, file, save);
    const assisted = save.assisted === true || save.players.some((player) => player !== HUMAN);
    const start = { origin: 'resumed', setup, record: { ...save, assisted } } as const;
    return this.matches.start(launcher, call, { start, players, store });
  }
}
