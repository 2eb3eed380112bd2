import { inject, injectable } from 'inversify';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { firstRepeated, itemAt } from '../../../../src/model/core/lists.js';
import { ExitCode, wrongCall } from '../../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import { GameFinder } from '../setup/GameFinder.js';
import type { LoadedGame } from '../setup/LoadedGame.js';
import type { Option, Syntax } from '../../cli/Syntax.js';
import { Referee } from './counting/Referee.js';
import { Tournament } from './counting/Tournament.js';
import { Laboratory } from './Laboratory.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './reports/SimulationMessages.js';
import { gamesOf, simulationOptions } from './simulationOptions.js';

@injectable()
export class TournamentCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
    @inject(MATCH_MESSAGES) usual: MatchMessages,
  ) {
    const { summaries, options: about } = this.messages;
    const reworded: readonly Option[] = [
      { name: 'games', value: 'N', about: about.gamesPerPair },
      { name: 'players', value: 'A,B,C', about: about.entrants, takesFiles: true },
    ];
    const options = simulationOptions(messages, usual).map(
      (option) => reworded.find(({ name }) => name === option.name) ?? option,
    );
    options.push({ name: 'forfeit', value: null, about: messages.forfeitOption });
    this.syntax = { summary: summaries.tournament, operand: '[GAME]', options, takesGameOptions: true };
  }

  public async run(call: Call): Promise<ExitCode> {
    const laboratory = await this.loader.assemble(Laboratory, await this.finder.namedBy(call));
    const { game } = laboratory;
    const players = this.entrants(call, game);
    const read = game.setups.read(call, 'simulate');
    // Here `--players` does not count the seats: the table is the scenario's, or else the smallest.
    const setup = read.scenario ? read : { ...read, seats: game.launcher.seats.min };
    const tournament = new Tournament(players, setup.seats);
    const fixtures = tournament.fixtures(gamesOf(call));
    const referee = call.has('forfeit') ? new Referee() : undefined;
    const findings = await laboratory.run({ call, setup, fixtures, referee });
    if (findings === null) return ExitCode.Failed;

    const { tallies, games, gamesPerSecond } = findings;
    for (const [index, tally] of tallies.entries()) tournament.record(itemAt(fixtures, index).players, tally);
    const heading = { game: game.launcher.name, rules: setup.rules, seed: setup.seed, games, players };
    const standings = tournament.standings();
    const report = { ...heading, standings, forfeits: referee?.forfeits, gamesPerSecond };
    if (call.has('json')) this.terminal.print([JSON.stringify(report)]);
    else if (games > 0) laboratory.tournamentView.show(report);
    return ExitCode.Done;
  }

  private entrants(call: Call, game: LoadedGame): readonly string[] {
    const players = game.roster.entrants(call) ?? game.roster.own.names;
    const repeated = firstRepeated(players);
    if (repeated !== undefined) throw wrongCall(this.messages.repeatedEntrant(repeated));
    if (players.length < 2) throw wrongCall(this.messages.tooFewEntrants);
    return players;
  }
}
