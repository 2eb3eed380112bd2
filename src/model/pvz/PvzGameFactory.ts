import { inject, injectable, multiInject } from 'inversify';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import type { RealTimeGameFactory } from '../core/realtime/RealTimeGameFactory.js';
import type { Setup } from '../core/Setup.js';
import { ALMANAC, type Almanac } from './garden/Almanac.js';
import { GAME_PHASE, type GamePhase } from './phases/GamePhase.js';
import { PositionFactory } from './PositionFactory.js';
import { PvzGame } from './PvzGame.js';
import type { PvzTypes } from './PvzTypes.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the phases, the almanac and the machinery once, and builds any number of games from them.
 */
@injectable()
export class PvzGameFactory implements RealTimeGameFactory<PvzTypes> {
  public constructor(
    @multiInject(GAME_PHASE) private readonly phases: readonly GamePhase[],
    @inject(ALMANAC) private readonly almanac: Almanac,
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create(setup: Setup<PvzTypes>): PvzGame {
    return new PvzGame(this.positions.firstOf(setup), this.phases, this.almanac, this.machinery);
  }
}
