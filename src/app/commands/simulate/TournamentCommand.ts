import { inject, injectable } from 'inversify';
import { Tournament } from '../../../controller/core/simulation/Tournament.js';
import { firstRepeated, itemAt } from '../../../model/core/lists.js';
import type { Option, Syntax } from '../../../view/core/cli/Syntax.js';
import { type Language, LANGUAGE } from '../../../view/core/Language.js';
import {
  SIMULATION_MESSAGES,
  type SimulationMessages,
} from '../../../view/core/simulation/SimulationMessages.js';
import { TournamentView } from '../../../view/core/simulation/TournamentView.js';
import { type Terminal, TERMINAL } from '../../../view/core/Terminal.js';
import type { Call } from '../../core/cli/Call.js';
import type { Command } from '../../core/cli/Command.js';
import { ExitCode, wrongCall } from '../../core/cli/UserError.js';
import { GameLoader } from '../../core/games/GameLoader.js';
import type { LoadedGame } from '../../core/games/LoadedGame.js';
import { Roster } from '../../core/games/Roster.js';
import { SetupReader } from '../../core/games/SetupReader.js';
import { Laboratory } from './Laboratory.js';
import { gamesOf, simulationOptions } from './simulationOptions.js';

@injectable()
export class TournamentCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(Laboratory) private readonly laboratory: Laboratory,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
    @inject(LANGUAGE) language: Language,
  ) {
    const { summaries, options: about } = this.messages;
    const reworded: readonly Option[] = [
      { name: 'games', value: 'N', about: about.gamesPerPair },
      { name: 'players', value: 'A,B,C', about: about.entrants },
    ];
    const options = simulationOptions(language).map(
      (option) => reworded.find(({ name }) => name === option.name) ?? option,
    );
    this.syntax = { summary: summaries.tournament, operand: '[GAME]', options, takesGameOptions: true };
  }

  public async run(call: Call): Promise<ExitCode> {
    const game = await this.loader.loadFor(call);
    const players = this.entrants(call, game);
    const read = game.get(SetupReader).read(call, 'simulate');
    // Here `--players` does not count the seats: the table is the scenario's, or else the smallest.
    const setup = read.scenario ? read : { ...read, seats: game.launcher.seats.min };
    const tournament = new Tournament(players, setup.seats);
    const fixtures = tournament.fixtures(gamesOf(call));
    const findings = await this.laboratory.run({ game, call, setup, fixtures });
    if (findings === null) return ExitCode.Failed;

    const { tallies, games, gamesPerSecond } = findings;
    for (const [index, tally] of tallies.entries()) tournament.record(itemAt(fixtures, index).players, tally);
    const heading = { game: game.launcher.name, rules: setup.rules, seed: setup.seed, games, players };
    const report = { ...heading, standings: tournament.standings(), gamesPerSecond };
    if (call.has('json')) this.terminal.print([JSON.stringify(report)]);
    else if (games > 0) game.get(TournamentView).show(report);
    return ExitCode.Done;
  }

  private entrants(call: Call, game: LoadedGame): string[] {
    const players = new Roster(game, 'strategies').named(call) ?? game.strategyNames;
    const repeated = firstRepeated(players);
    if (repeated !== undefined) throw wrongCall(this.messages.repeatedEntrant(repeated));
    if (players.length < 2) throw wrongCall(this.messages.tooFewEntrants);
    return players;
  }
}
