import { inject, injectable } from 'inversify';
import { COMMAND_MESSAGES, type CommandMessages } from '../../view/core/cli/CommandMessages.js';
import { RulesPage } from '../../view/core/cli/RulesPage.js';
import type { Syntax } from '../../view/core/cli/Syntax.js';
import type { Call } from '../core/cli/Call.js';
import type { Command } from '../core/cli/Command.js';
import { ExitCode } from '../core/cli/UserError.js';
import { ScenarioShelf } from '../core/files/ScenarioShelf.js';
import { GameLoader } from '../core/games/GameLoader.js';

@injectable()
export class RulesCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(COMMAND_MESSAGES) messages: CommandMessages,
  ) {
    this.syntax = { summary: messages.summaries.rules, operand: '[GAME]', options: [] };
  }

  public async run(call: Call): Promise<ExitCode> {
    const game = await this.loader.loadFor(call);
    game.get(RulesPage).show({
      variants: game.launcher.variants,
      strategies: game.strategyNames,
      options: game.options(),
      scenarios: game.get(ScenarioShelf).descriptions(),
    });
    return ExitCode.Done;
  }
}
