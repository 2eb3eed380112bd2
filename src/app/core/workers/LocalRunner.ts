import { gameSeed } from '../../../controller/core/simulation/gameSeed.js';
import type { Playout } from '../../../controller/core/simulation/Playout.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { StrategyError } from '../strategies/StrategyError.js';
import type { Batch, Order } from './Batch.js';
import { EventLog } from './EventLog.js';
import type { Runner } from './Runner.js';

/** Gives a player's strategy for the game of that seed. */
export type Seating = (player: string, seed: number) => GameStrategy<GameTypes>;

/** Plays the games itself, at once. Each worker thread has one too. */
export class LocalRunner implements Runner {
  public readonly backlog = 0;

  public constructor(
    private readonly playout: Playout<GameTypes>,
    private readonly seat: Seating,
  ) {}

  public run(order: Order): Promise<Batch> {
    return Promise.resolve(this.play(order));
  }

  public play({ setup, players, first, count, withEvents }: Order): Batch {
    const start = performance.now();
    const games = [];
    let events = '';
    let failure: Batch['failure'] = null;
    for (let index = first; index < first + count && failure === null; index++) {
      const seed = gameSeed(setup.seed, index);
      const log = withEvents ? new EventLog(index + 1, seed, setup.seats) : null;
      const strategies = players.map((player) => this.seat(player, seed));
      try {
        const result = this.playout.play({ ...setup, seed }, strategies, (game) => log?.watch(game));
        games.push({ seed, result });
        events += log?.endWith(result) ?? '';
      } catch (error) {
        if (!(error instanceof StrategyError)) throw error;
        failure = { seed, fault: error.fault };
      }
    }
    return { games, events, failure, milliseconds: performance.now() - start };
  }

  public stop(): Promise<void> {
    return Promise.resolve();
  }
}
