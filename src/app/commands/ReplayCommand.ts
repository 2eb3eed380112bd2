import { inject, injectable } from 'inversify';
import { ReplayController } from '../../controller/core/replay/ReplayController.js';
import { COMMAND_MESSAGES, type CommandMessages } from '../../view/core/cli/CommandMessages.js';
import type { Syntax } from '../../view/core/cli/Syntax.js';
import { type Language, LANGUAGE } from '../../view/core/Language.js';
import type { Call } from '../core/cli/Call.js';
import type { Command } from '../core/cli/Command.js';
import { ExitCode } from '../core/cli/UserError.js';
import { startExplaining } from '../core/explain/startTracing.js';
import { matchOptions } from '../core/games/matchOptions.js';
import { reopening } from '../core/games/reopening.js';
import { runRealTime } from '../core/realtime/runRealTime.js';
import { isRealTime, viewOptions } from '../core/realtime/viewOptions.js';
import { SaveReader } from '../core/saves/SaveReader.js';

@injectable()
export class ReplayCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(SaveReader) private readonly saves: SaveReader,
    @inject(COMMAND_MESSAGES) messages: CommandMessages,
    @inject(LANGUAGE) language: Language,
  ) {
    this.syntax = {
      summary: messages.summaries.replay,
      operand: '[FILE]',
      options: [...matchOptions(['game', 'explain'], messages), ...viewOptions(language)],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const { game, setup, save } = await this.saves.readFor(call, 'all');
    if (isRealTime(game, call)) {
      const start = { origin: 'replayed', setup, record: save } as const;
      return runRealTime(game, call, { start, players: save.players, store: null });
    }

    if (call.has('explain')) startExplaining(game);
    const { players } = save;
    const resumeWith = reopening(game, players, call.operand).resume;
    const parting = await game.get(ReplayController).replay({ setup, players, record: save, resumeWith });
    return parting === null ? ExitCode.Done : ExitCode.Failed;
  }
}
