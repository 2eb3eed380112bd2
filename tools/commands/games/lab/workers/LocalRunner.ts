import { EndlessGameError } from '../../../../../src/model/core/EndlessGameError.js';
import { gameSeed } from '../counting/gameSeed.js';
import type { Simulator } from '../counting/Simulator.js';
import { Tally } from '../counting/Tally.js';
import type { GameStrategy } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { isContainer } from '../../../../../src/model/core/plainData.js';
import { StrategyError } from '../../scripts/strategies/StrategyError.js';
import type { Batch, Failure, Order } from './Batch.js';
import { EventLines } from '../counting/EventLines.js';
import type { Runner } from './Runner.js';

/** Gives a player's strategy for the game of that seed. */
export type Seating = (player: string, seed: number) => GameStrategy<GameTypes>;

/** Plays the games itself, at once. Each worker thread has one too. */
export class LocalRunner implements Runner {
  public readonly backlog = 0;
  public readonly isGone = false;

  public constructor(
    private readonly simulator: Simulator<GameTypes>,
    private readonly seat: Seating,
  ) {}

  public run(order: Order): Promise<Batch> {
    return Promise.resolve(this.play(order));
  }

  public play(order: Order): Batch {
    const { setup, players, first, withEvents } = order;
    const start = performance.now();
    const totals = new Tally(setup.seats);
    const lines = withEvents ? new EventLines(first + 1) : undefined;
    let failure: Failure | null = null;
    try {
      this.simulator.play(order, (seed) => players.map((player) => this.seat(player, seed)), totals, lines);
    } catch (error) {
      failure = failureOf(error, gameSeed(setup.seed, first + totals.games));
    }
    return { totals, events: lines?.text ?? '', failure, milliseconds: performance.now() - start };
  }

  public stop(): Promise<void> {
    return Promise.resolve();
  }
}

function failureOf(error: unknown, seed: number): Failure {
  if (error instanceof StrategyError) return { seed, fault: error.fault };
  if (error instanceof EndlessGameError) return { seed, moves: error.moves };
  // A bug in the rules takes along the seed that shows it.
  throw isContainer(error) ? Object.assign(error, { seed }) : error;
}
