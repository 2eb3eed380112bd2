import { inject, injectable } from 'inversify';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { ExitCode } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { GameFinder } from '../setup/GameFinder.js';
import { RulesPage } from '../setup/RulesPage.js';
import type { Syntax } from '../../cli/Syntax.js';

@injectable()
export class RulesCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(MATCH_MESSAGES) messages: MatchMessages,
  ) {
    this.syntax = { summary: messages.summaries.rules, operand: '[GAME]', options: [] };
  }

  public async run(call: Call): Promise<ExitCode> {
    (await this.loader.assemble(RulesPage, await this.finder.namedBy(call))).show();
    return ExitCode.Done;
  }
}
