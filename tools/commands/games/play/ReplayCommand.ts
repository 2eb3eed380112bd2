import { inject, injectable } from 'inversify';
import type { ExitCode } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { matchOptions, VIEW_OPTIONS } from '../setup/matchOptions.js';
import type { Syntax } from '../../cli/Syntax.js';
import { MatchStarter } from './MatchStarter.js';
import { SaveReader } from './SaveReader.js';

@injectable()
export class ReplayCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(SaveReader) private readonly saves: SaveReader,
    @inject(MatchStarter) private readonly matches: MatchStarter,
    @inject(MATCH_MESSAGES) messages: MatchMessages,
  ) {
    const options = matchOptions(['game', 'explain', ...VIEW_OPTIONS], messages);
    this.syntax = { summary: messages.summaries.replay, operand: '[FILE]', options };
  }

  public async run(call: Call): Promise<ExitCode> {
    const { game, setup, save } = await this.saves.readFor(call, 'all');
    const start = { origin: 'replayed', setup, record: save } as const;
    return this.matches.start(game.launcher, call, { start, players: save.players, store: null });
  }
}
