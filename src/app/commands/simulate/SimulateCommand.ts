import { inject, injectable } from 'inversify';
import { summarise } from '../../../controller/core/simulation/summarise.js';
import { itemAt } from '../../../model/core/lists.js';
import type { Syntax } from '../../../view/core/cli/Syntax.js';
import { type Language, LANGUAGE } from '../../../view/core/Language.js';
import {
  SIMULATION_MESSAGES,
  type SimulationMessages,
} from '../../../view/core/simulation/SimulationMessages.js';
import { SimulationView } from '../../../view/core/simulation/SimulationView.js';
import { type Terminal, TERMINAL } from '../../../view/core/Terminal.js';
import type { Call } from '../../core/cli/Call.js';
import type { Command } from '../../core/cli/Command.js';
import { ExitCode } from '../../core/cli/UserError.js';
import { GameLoader } from '../../core/games/GameLoader.js';
import { Roster } from '../../core/games/Roster.js';
import { SetupReader } from '../../core/games/SetupReader.js';
import { Laboratory } from './Laboratory.js';
import { playCommandLine } from './playCommandLine.js';
import { gamesOf, simulationOptions } from './simulationOptions.js';

@injectable()
export class SimulateCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(Laboratory) private readonly laboratory: Laboratory,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
    @inject(LANGUAGE) language: Language,
  ) {
    const summary = messages.summaries.simulate;
    this.syntax = {
      summary,
      operand: '[GAME]',
      options: simulationOptions(language),
      takesGameOptions: true,
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const game = await this.loader.loadFor(call);
    const { name, lengthMeasure, players: usual } = game.launcher;
    const setup = game.get(SetupReader).read(call, 'simulate');
    const players = new Roster(game, 'strategies').read(call, setup.seats, usual.simulate);
    const experiment = { game, call, setup, fixtures: [{ players, games: gamesOf(call) }] };
    const findings = await this.laboratory.run(experiment);
    if (findings === null) return ExitCode.Failed;

    const heading = { game: name, rules: setup.rules, seed: setup.seed, players };
    const report = summarise(heading, itemAt(findings.tallies, 0), lengthMeasure, findings.gamesPerSecond);
    const replay = playCommandLine(experiment, players, this.messages.seedWord);
    if (call.has('json')) this.terminal.print([JSON.stringify(report)]);
    else if (report.games > 0) game.get(SimulationView).show(report, replay);
    return ExitCode.Done;
  }
}
