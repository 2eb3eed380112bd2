import { inject, injectable } from 'inversify';
import { setTimeout } from 'node:timers/promises';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import { LoadedGame } from '../setup/LoadedGame.js';
import type { CompiledScript } from '../scripts/CompiledScript.js';
import { describeFault } from '../scripts/strategies/describeFault.js';
import { STRATEGY_MESSAGES, type StrategyMessages } from '../scripts/strategies/StrategyMessages.js';
import type { Account, Referee } from './counting/Referee.js';
import { Simulator } from './counting/Simulator.js';
import { perSecond } from './counting/statistics.js';
import { Tally } from './counting/Tally.js';
import type { Fixture } from './counting/Tournament.js';
import { playCommandLine } from './playCommandLine.js';
import { ProgressBar } from '../../cli/ProgressBar.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './reports/SimulationMessages.js';
import { SimulationView } from './reports/SimulationView.js';
import { TournamentView } from './reports/TournamentView.js';
import { workersOf } from './simulationOptions.js';
import type { Batch, Failure } from './workers/Batch.js';
import { Crew } from './workers/Crew.js';
import { EventFile } from './workers/EventFile.js';
import { LocalRunner } from './workers/LocalRunner.js';

const CTRL_C_CHECK_MS = 100;

export type Experiment = Readonly<{
  call: Call;
  setup: Setup<GameTypes>;
  fixtures: readonly Fixture[];
  /** Without one, the first failure ends the experiment. */
  referee?: Referee;
}>;

/** A tally for each fixture. After Ctrl-C they hold the first games, as a shorter run would. */
export type Findings = Readonly<{ tallies: readonly Tally[]; games: number; gamesPerSecond: number }>;

/** Runs the games of `simulate` and `tournament`, with their threads, progress bar and file of events. */
@injectable()
export class Laboratory {
  public constructor(
    @inject(LoadedGame) public readonly game: LoadedGame,
    @inject(SimulationView) public readonly simulationView: SimulationView,
    @inject(TournamentView) public readonly tournamentView: TournamentView,
    @inject(Simulator) private readonly simulator: Simulator<GameTypes>,
    @inject(LANGUAGE) private readonly language: Language,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(EventFile) private readonly events: EventFile,
    @inject(SIMULATION_MESSAGES) private readonly simulationMessages: SimulationMessages,
    @inject(STRATEGY_MESSAGES) private readonly strategyMessages: StrategyMessages,
  ) {}

  /** `null` if a game failed, which has then been reported. */
  public async run(experiment: Experiment): Promise<Findings | null> {
    const { call, setup, fixtures } = experiment;
    const workers = workersOf(call);
    const files = await this.compileFiles(experiment);
    const eventsPath = call.text('events');
    if (eventsPath !== undefined) this.events.open(eventsPath);
    await this.terminal.pause(0); // From here on, Ctrl-C no longer ends the process.

    const planned = fixtures.reduce((sum, fixture) => sum + fixture.games, 0);
    const runs = fixtures.map((fixture) => ({ fixture, tally: new Tally(setup.seats) }));
    const start = performance.now();
    const { launcher, roster } = this.game;
    const briefing = { game: launcher.source ?? launcher.name, files, language: this.language };
    const local = new LocalRunner(this.simulator, (player) => roster.own.named(player));
    const crew = new Crew(briefing, local, workers, planned);
    this.progress.start(planned);
    try {
      for (const { fixture, tally } of runs) {
        const failure = await this.play(experiment, fixture, crew, tally);
        if (failure === null) continue;
        const { cause, watch } = this.accountOf(experiment, fixture.players, failure);
        this.progress.stop();
        this.terminal.printError([...cause.split('\n'), this.strategyMessages.howToReproduce, `  ${watch}`]);
        return null;
      }
    } finally {
      this.progress.stop();
      this.events.close();
      await crew.dismiss();
    }

    const games = runs.reduce((sum, { tally }) => sum + tally.games, 0);
    if (games < planned) this.terminal.printError([this.simulationMessages.interrupted(games, planned)]);
    return {
      tallies: runs.map(({ tally }) => tally),
      games,
      gamesPerSecond: perSecond(games, performance.now() - start),
    };
  }

  private async compileFiles({ fixtures, referee }: Experiment): Promise<CompiledScript[]> {
    const { roster } = this.game;
    const players = new Set(fixtures.flatMap((fixture) => fixture.players));
    const files = [];
    for (const player of players) {
      try {
        if (!roster.isBuiltIn(player)) files.push(await roster.files.compile(player));
      } catch (error) {
        if (!referee || !(error instanceof UserError)) throw error;
        referee.exclude(player, error.message);
      }
    }
    return files;
  }

  private async play(
    experiment: Experiment,
    { players, games }: Fixture,
    crew: Crew,
    tally: Tally,
  ): Promise<Failure | null> {
    const { setup, referee } = experiment;
    if (this.terminal.isInterrupted) return null;
    this.events.writeHeading(this.game.launcher.name, setup, players);
    const batches = crew.play({ setup, players, first: 0, count: games, withEvents: this.events.isOpen });
    for (;;) {
      const excluded = players.filter((player) => referee?.isOut(player));
      if (excluded.length > 0) {
        this.progress.advance(games - tally.games);
        referee?.award(players, excluded, games - tally.games, tally);
        return null;
      }
      const batch = await this.next(batches);
      if (batch === null) return null;
      tally.merge(batch.totals);
      this.events.write(batch.events);
      this.progress.advance(batch.totals.games + (batch.failure ? 1 : 0));
      if (batch.failure === null) continue;
      if (!referee) return batch.failure;
      referee.judge(players, batch.failure, this.accountOf(experiment, players, batch.failure), tally);
    }
  }

  /** `null` after the last batch, and after Ctrl-C, which does not wait for a slow one. */
  private async next(batches: AsyncGenerator<Batch, void>): Promise<Batch | null> {
    await this.terminal.pause(0);
    const coming = batches.next();
    coming.catch(() => undefined); // Nobody waits for it after Ctrl-C.
    while (!this.terminal.isInterrupted) {
      const step = await Promise.race([coming, setTimeout(CTRL_C_CHECK_MS, null, { ref: false })]);
      if (step) return step.value ?? null;
    }
    return null;
  }

  private accountOf(experiment: Experiment, players: readonly string[], failure: Failure): Account {
    const messages = this.strategyMessages;
    const { seed } = failure;
    const cause =
      'fault' in failure
        ? describeFault(failure.fault, players, seed, messages)
        : [messages.endless(seed, failure.moves)];
    const watch = playCommandLine({ ...experiment, launcher: this.game.launcher }, players, String(seed));
    return { cause: cause.join('\n'), seed, watch };
  }
}
