import { inject, injectable } from 'inversify';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { ExitCode } from '../../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { GameFinder } from '../setup/GameFinder.js';
import type { Syntax } from '../../cli/Syntax.js';
import { summarise } from './counting/summarise.js';
import { Laboratory } from './Laboratory.js';
import { playCommandLine } from './playCommandLine.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './reports/SimulationMessages.js';
import { gamesOf, simulationOptions } from './simulationOptions.js';

@injectable()
export class SimulateCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
    @inject(MATCH_MESSAGES) usual: MatchMessages,
  ) {
    this.syntax = {
      summary: messages.summaries.simulate,
      operand: '[GAME]',
      options: simulationOptions(messages, usual),
      takesGameOptions: true,
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const laboratory = await this.loader.assemble(Laboratory, await this.finder.namedBy(call));
    const { game } = laboratory;
    const { name, lengthMeasure, players: usual } = game.launcher;
    const setup = game.setups.read(call, 'simulate');
    const players = game.roster.read(call, setup.seats, usual.simulate, 'strategies');
    const experiment = { call, setup, fixtures: [{ players, games: gamesOf(call) }] };
    const findings = await laboratory.run(experiment);
    if (findings === null) return ExitCode.Failed;

    const heading = { game: name, rules: setup.rules, seed: setup.seed, players };
    const report = summarise(heading, itemAt(findings.tallies, 0), lengthMeasure, findings.gamesPerSecond);
    const replay = playCommandLine({ launcher: game.launcher, call, setup }, players, this.messages.seedWord);
    if (call.has('json')) this.terminal.print([JSON.stringify(report)]);
    else if (report.games > 0) laboratory.simulationView.show(report, replay);
    return ExitCode.Done;
  }
}
