import { inject, injectable } from 'inversify';
import { setTimeout } from 'node:timers/promises';
import { perSecond } from '../../../controller/core/simulation/statistics.js';
import { Tally } from '../../../controller/core/simulation/Tally.js';
import type { Fixture } from '../../../controller/core/simulation/Tournament.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import { describeFault } from '../../../view/core/simulation/describeFault.js';
import { ProgressBar } from '../../../view/core/simulation/ProgressBar.js';
import {
  SIMULATION_MESSAGES,
  type SimulationMessages,
} from '../../../view/core/simulation/SimulationMessages.js';
import { STRATEGY_MESSAGES, type StrategyMessages } from '../../../view/core/simulation/StrategyMessages.js';
import { type Terminal, TERMINAL } from '../../../view/core/Terminal.js';
import type { Call } from '../../core/cli/Call.js';
import type { LoadedGame } from '../../core/games/LoadedGame.js';
import { Roster } from '../../core/games/Roster.js';
import type { CompiledScript } from '../../core/scripts/CompiledScript.js';
import type { Batch, Failure } from '../../core/workers/Batch.js';
import { Crew } from '../../core/workers/Crew.js';
import { EventFile } from '../../core/workers/EventFile.js';
import { playCommandLine } from './playCommandLine.js';
import { workersOf } from './simulationOptions.js';

const CTRL_C_CHECK_MS = 100;

export type Experiment = Readonly<{
  game: LoadedGame;
  call: Call;
  setup: Setup<GameTypes>;
  fixtures: readonly Fixture[];
}>;

/** A tally for each fixture. After Ctrl-C they hold the first games, as a shorter run would. */
export type Findings = Readonly<{ tallies: readonly Tally[]; games: number; gamesPerSecond: number }>;

/** Runs the games of `simulate` and `tournament`, with their threads, progress bar and file of events. */
@injectable()
export class Laboratory {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(EventFile) private readonly events: EventFile,
    @inject(SIMULATION_MESSAGES) private readonly simulationMessages: SimulationMessages,
    @inject(STRATEGY_MESSAGES) private readonly strategyMessages: StrategyMessages,
  ) {}

  /** `null` if a game failed, which has then been reported. */
  public async run(experiment: Experiment): Promise<Findings | null> {
    const { game, call, setup, fixtures } = experiment;
    const workers = workersOf(call);
    const files = await this.compileFiles(experiment);
    const eventsPath = call.text('events');
    if (eventsPath !== undefined) this.events.open(eventsPath);
    await this.terminal.pause(0); // From here on, Ctrl-C no longer ends the process.

    const planned = fixtures.reduce((sum, fixture) => sum + fixture.games, 0);
    const runs = fixtures.map((fixture) => ({ fixture, tally: new Tally(setup.seats) }));
    const start = performance.now();
    const crew = new Crew(game, files, workers, planned);
    this.progress.start(planned);
    try {
      for (const { fixture, tally } of runs) {
        const failure = await this.play(experiment, fixture, crew, tally);
        if (failure === null) continue;
        this.reportFailure(experiment, fixture.players, failure);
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

  private async compileFiles({ game, fixtures }: Experiment): Promise<CompiledScript[]> {
    const roster = new Roster(game);
    const players = new Set(fixtures.flatMap((fixture) => fixture.players));
    const files = [];
    for (const player of players)
      if (!roster.isBuiltIn(player)) files.push(await (await roster.files()).compile(player));
    return files;
  }

  private async play(
    { game, setup }: Experiment,
    { players, games }: Fixture,
    crew: Crew,
    tally: Tally,
  ): Promise<Failure | null> {
    if (this.terminal.isInterrupted) return null;
    this.events.writeHeading(game.launcher.name, setup, players);
    const batches = crew.play({ setup, players, first: 0, count: games, withEvents: this.events.isOpen });
    for (let batch = await this.next(batches); batch; batch = await this.next(batches)) {
      tally.merge(batch.totals);
      this.events.write(batch.events);
      this.progress.advance(batch.totals.games);
      if (batch.failure) return batch.failure;
    }
    return null;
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

  private reportFailure(experiment: Experiment, players: readonly string[], failure: Failure): void {
    const messages = this.strategyMessages;
    const { seed } = failure;
    const cause =
      'fault' in failure
        ? describeFault(failure.fault, players, seed, messages)
        : [messages.endless(seed, failure.moves)];
    this.progress.stop();
    this.terminal.printError([
      ...cause,
      messages.howToReproduce,
      `  ${playCommandLine(experiment, players, String(seed))}`,
    ]);
  }
}
