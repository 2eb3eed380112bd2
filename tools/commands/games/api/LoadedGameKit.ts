import { inject, injectable, optional } from 'inversify';
import { type GameLauncher, LAUNCHER } from '../../../../src/app/core/GameLauncher.js';
import { Strategies } from '../../../../src/app/core/Strategies.js';
import { type Playout, PLAYOUT } from '../../../../src/controller/core/playout/Playout.js';
import { GAME_FACTORY, type GameFactory } from '../../../../src/model/core/GameFactory.js';
import type { GameResult } from '../../../../src/model/core/GameResult.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { MAX_SEED } from '../../../../src/model/core/Random.js';
import type { ReadonlyGame } from '../../../../src/model/core/ReadonlyGame.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import type { TurnBasedGame } from '../../../../src/model/core/TurnBasedGame.js';
import { FileFormats, MAX_COUNT } from '../../../../src/storage/core/FileFormats.js';
import { Schemas } from '../../../../src/storage/core/Schemas.js';
import { impliedConflict, withImpliedRules } from '../../../../src/storage/core/variants.js';
import { CLI_MESSAGES, type CliMessages } from '../../cli/CliMessages.js';
import { Simulator } from '../lab/counting/Simulator.js';
import { perSecond } from '../lab/counting/statistics.js';
import { summarise } from '../lab/counting/summarise.js';
import type { SimulationReport } from '../lab/reports/SimulationReport.js';
import { Seal } from '../scripts/strategies/Seal.js';
import { checked } from './checked.js';
import type { Entrant, GameKit, GameOptions } from './GameKit.js';

/** Checks the options of the package's users with the validators of the files. */
@injectable()
export class LoadedGameKit implements GameKit<GameTypes> {
  public constructor(
    @inject(LAUNCHER) private readonly launcher: GameLauncher,
    @inject(Strategies) private readonly strategies: Strategies,
    @inject(PLAYOUT) private readonly playout: Playout<GameTypes>,
    @inject(Simulator) private readonly simulator: Simulator<GameTypes>,
    @inject(FileFormats) private readonly formats: FileFormats,
    @inject(Seal) private readonly seal: Seal,
    @inject(Schemas) private readonly is: Schemas,
    @inject(CLI_MESSAGES) private readonly messages: CliMessages,
    /** A real-time game has none. */
    @inject(GAME_FACTORY) @optional() private readonly games?: GameFactory<GameTypes>,
  ) {}

  public strategy(name: string): GameStrategy<GameTypes> {
    return this.strategies.named(checked('strategy', this.is.name(this.strategies.names), name));
  }

  public create({
    seats,
    ...options
  }: GameOptions<GameTypes> & { seats?: number } = {}): TurnBasedGame<GameTypes> {
    if (this.games === undefined)
      throw new Error(`${this.launcher.name} is not turn-based: use play or simulate`);
    return this.games.create(this.setupOf(options, seats));
  }

  public play(
    players: readonly Entrant<GameTypes>[],
    options: GameOptions<GameTypes> = {},
    beforeStart?: (game: ReadonlyGame<GameTypes>) => void,
  ): GameResult {
    return this.playout.play(this.setupOf(options, players.length), this.seat(players), beforeStart);
  }

  public simulate(
    players: readonly Entrant<GameTypes>[],
    games: number,
    options: GameOptions<GameTypes> = {},
  ): SimulationReport {
    const { name, lengthMeasure } = this.launcher;
    const setup = this.setupOf(options, players.length);
    const count = checked('games', this.is.integer(1, MAX_COUNT), games);
    const start = performance.now();
    const tally = this.simulator.run(setup, this.seat(players), count);
    const names = players.map((player) => (typeof player === 'string' ? player : player.constructor.name));
    const heading = { game: name, rules: setup.rules, seed: setup.seed, players: names };
    return summarise(heading, tally, lengthMeasure, perSecond(games, performance.now() - start));
  }

  private seat(players: readonly Entrant<GameTypes>[]): GameStrategy<GameTypes>[] {
    return players.map((player) =>
      typeof player === 'string'
        ? this.strategy(player)
        : { decide: (situation) => player.decide(this.seal.around(situation)) },
    );
  }

  private setupOf(options: GameOptions<GameTypes>, seats: number | undefined): Setup<GameTypes> {
    const { is, launcher, formats } = this;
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
    if (conflict) throw new Error(`rules: ${this.messages.impliedRule(...conflict)}`);
    return withImpliedRules(setup, launcher);
  }
}
