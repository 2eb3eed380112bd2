import { inject, injectable } from 'inversify';
import { Simulator } from '../../../controller/core/simulation/Simulator.js';
import { COMMAND_MESSAGES } from '../../../view/core/cli/CommandMessages.js';
import type { Syntax } from '../../../view/core/cli/Syntax.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { SIMULATION_MESSAGES } from '../../../view/core/simulation/SimulationMessages.js';
import { SimulationView } from '../../../view/core/simulation/SimulationView.js';
import type { Call } from '../../core/cli/Call.js';
import type { Command } from '../../core/cli/Command.js';
import { ExitCode, wrongCall } from '../../core/cli/UserError.js';
import { GameLoader } from '../../core/games/GameLoader.js';
import { matchOptions, SETUP_OPTIONS } from '../../core/games/matchOptions.js';
import { Roster } from '../../core/games/Roster.js';
import { SetupReader } from '../../core/games/SetupReader.js';

const USUAL_GAMES = 1000;
const MAX_GAMES = 1_000_000_000;

@injectable()
export class SimulateCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(LANGUAGE) language: Language,
  ) {
    const messages = SIMULATION_MESSAGES[language];
    const options = [
      { name: 'games', value: 'N', about: messages.options.games },
      ...matchOptions(SETUP_OPTIONS, COMMAND_MESSAGES[language]),
      { name: 'json', value: null, about: messages.options.json },
    ];
    this.syntax = { summary: messages.summary, operand: '[GAME]', options, takesGameOptions: true };
  }

  public async run(call: Call): Promise<ExitCode> {
    const game = await this.loader.loadFor(call);
    const games = call.integer('games', 1, MAX_GAMES) ?? USUAL_GAMES;
    const setup = game.get(SetupReader).read(call, 'simulate');
    const roster = new Roster(game);
    const players = roster.read(call, setup.seats, game.launcher.players.simulate);
    const strategies = (await roster.strategies(players)).filter((strategy) => strategy !== null);
    if (strategies.length < players.length) throw wrongCall(call.messages.humanCannotSimulate);

    const start = performance.now();
    const tally = game.get(Simulator).run(setup, strategies, games);
    const gamesPerSecond = Math.round((1000 * games) / (performance.now() - start));
    const { wins, draws, firstPlayerWins } = tally;
    const header = { game: game.launcher.name, rules: setup.rules, seed: setup.seed, games, players };
    const report = { ...header, wins, draws, firstPlayerWins, means: tally.means(), gamesPerSecond };
    if (call.has('json')) game.get(SimulationView).showJson(report);
    else game.get(SimulationView).showTable(report);
    return ExitCode.Done;
  }
}
