import { PLAYOUT } from '../../../controller/core/simulation/Playout.js';
import { Simulator } from '../../../controller/core/simulation/Simulator.js';
import { perSecond } from '../../../controller/core/simulation/statistics.js';
import { summarise } from '../../../controller/core/simulation/summarise.js';
import { GAME_FACTORY } from '../../../model/core/GameFactory.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { MAX_SEED } from '../../../model/core/Random.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { TurnBasedGame } from '../../../model/core/TurnBasedGame.js';
import { CLI_MESSAGES } from '../../../view/core/cli/CliMessages.js';
import { LANGUAGE } from '../../../view/core/Language.js';
import type { SimulationReport } from '../../../view/core/simulation/SimulationReport.js';
import { FileFormats, MAX_COUNT } from '../files/FileFormats.js';
import { Schemas } from '../files/Schemas.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { impliedConflict, withImpliedRules } from '../games/variants.js';
import { checked } from './checked.js';
import type { Entrant, GameKit, GameOptions } from './GameKit.js';

/** Hides the container from the package's users, and checks their options with the validators of the files. */
export class LoadedGameKit implements GameKit<GameTypes> {
  private readonly is: Schemas;

  public constructor(private readonly game: LoadedGame) {
    this.is = game.get(Schemas);
  }

  public strategy(name: string): GameStrategy<GameTypes> {
    return this.game.strategy(checked('strategy', this.is.name(this.game.strategyNames), name));
  }

  public create({
    seats,
    ...options
  }: GameOptions<GameTypes> & { seats?: number } = {}): TurnBasedGame<GameTypes> {
    if (this.game.isRealTime)
      throw new Error(`${this.game.launcher.name} is not turn-based: use play or simulate`);
    return this.game.get(GAME_FACTORY).create(this.setupOf(options, seats));
  }

  public play(
    players: readonly Entrant<GameTypes>[],
    options: GameOptions<GameTypes> = {},
    beforeStart?: (game: ReadonlyGame<GameTypes>) => void,
  ): GameResult {
    return this.game
      .get(PLAYOUT)
      .play(this.setupOf(options, players.length), this.seat(players), beforeStart);
  }

  public simulate(
    players: readonly Entrant<GameTypes>[],
    games: number,
    options: GameOptions<GameTypes> = {},
  ): SimulationReport {
    const { name, lengthMeasure } = this.game.launcher;
    const setup = this.setupOf(options, players.length);
    const count = checked('games', this.is.integer(1, MAX_COUNT), games);
    const start = performance.now();
    const tally = this.game.get(Simulator).run(setup, this.seat(players), count);
    const names = players.map((player) => (typeof player === 'string' ? player : player.constructor.name));
    const heading = { game: name, rules: setup.rules, seed: setup.seed, players: names };
    return summarise(heading, tally, lengthMeasure, perSecond(games, performance.now() - start));
  }

  private seat(players: readonly Entrant<GameTypes>[]): GameStrategy<GameTypes>[] {
    return players.map((player) => (typeof player === 'string' ? this.strategy(player) : player));
  }

  private setupOf(options: GameOptions<GameTypes>, seats: number | undefined): Setup<GameTypes> {
    const { is, game } = this;
    const { launcher } = game;
    const formats = game.get(FileFormats);
    const { rules = [] } = checked('options', formats.settingsFile(), { rules: options.rules ?? [] });
    const scenario = options.scenario && checked('scenario', formats.game.scenario, options.scenario);
    const fixed = scenario && formats.game.seatCount(scenario);
    const seatCount = is.integer(fixed ?? launcher.seats.min, fixed ?? launcher.seats.max);
    const setup = {
      seed: checked('seed', is.integer(0, MAX_SEED), options.seed ?? 1),
      seats: checked('seats', seatCount, seats ?? fixed ?? launcher.players.simulate.length),
      rules: rules.length > 0 ? rules : launcher.defaultRules,
      settings: {
        ...launcher.defaultSettings('simulate'),
        ...checked('settings', formats.settings(), options.settings ?? {}),
      },
      ...(scenario && { scenario }),
    };
    const conflict = rules.length > 0 && impliedConflict(setup, launcher);
    if (conflict) throw new Error(`rules: ${CLI_MESSAGES[game.get(LANGUAGE)].impliedRule(...conflict)}`);
    return withImpliedRules(setup, launcher);
  }
}
