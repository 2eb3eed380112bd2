import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import {
  REAL_TIME_GAME_FACTORY,
  type RealTimeGameFactory,
} from '../../../model/core/realtime/RealTimeGameFactory.js';
import { RealTimeMatch } from '../../../model/core/realtime/RealTimeMatch.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { Playout } from '../playout/Playout.js';

/** Runs the ticks of a real-time game one after another, with no clock to wait for. */
@injectable()
export class RealTimePlayout<G extends GameTypes> implements Playout<G> {
  public constructor(@inject(REAL_TIME_GAME_FACTORY) private readonly games: RealTimeGameFactory<G>) {}

  public play(
    setup: Setup<G>,
    strategies: readonly GameStrategy<G>[],
    beforeStart?: (game: ReadonlyGame<G>) => void,
  ): GameResult {
    const game = this.games.create(setup);
    const match = new RealTimeMatch(game, setup.seed, itemAt(strategies, ONLY_SEAT));
    beforeStart?.(game);
    for (;;) {
      const result = game.result();
      if (result !== null) return result;
      match.step();
    }
  }
}
