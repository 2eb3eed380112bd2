import { inject, injectable } from 'inversify';
import { GAME_FACTORY, type GameFactory } from '../../../model/core/GameFactory.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { Match } from '../../../model/core/Match.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Setup } from '../../../model/core/Setup.js';
import { watchOnly } from '../../../model/core/watchOnly.js';
import type { Playout } from './Playout.js';

/** Plays on the very model that humans play on: there is no second engine. */
@injectable()
export class TurnBasedPlayout<G extends GameTypes> implements Playout<G> {
  public constructor(@inject(GAME_FACTORY) private readonly games: GameFactory<G>) {}

  public play(
    setup: Setup<G>,
    strategies: readonly GameStrategy<G>[],
    beforeStart?: (game: ReadonlyGame<G>) => void,
  ): GameResult {
    const game = this.games.create(setup);
    const match = new Match(game, setup.seed);
    beforeStart?.(watchOnly(game));
    game.start();
    for (;;) {
      const result = game.result();
      if (result !== null) return result;
      match.playWith(itemAt(strategies, game.seatToAct()));
    }
  }
}
