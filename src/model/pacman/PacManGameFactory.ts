import { inject, injectable, multiInject } from 'inversify';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import { Random } from '../core/Random.js';
import type { RealTimeGameFactory } from '../core/realtime/RealTimeGameFactory.js';
import type { Setup } from '../core/Setup.js';
import { BoardFactory } from './BoardFactory.js';
import { CLASSIC_MAZE } from './maze/mazes.js';
import { PacManGame } from './PacManGame.js';
import { PLAIN_TURNS } from './PacManSettings.js';
import type { PacManTypes } from './PacManTypes.js';
import { BOARD_PHASE, type BoardPhase } from './phases/BoardPhase.js';
import { PositionFactory } from './PositionFactory.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the phases, two factories and the machinery, by the page's container or by the command's.
 */
@injectable()
export class PacManGameFactory implements RealTimeGameFactory<PacManTypes> {
  public constructor(
    @multiInject(BOARD_PHASE) private readonly phases: readonly BoardPhase[],
    @inject(BoardFactory) private readonly boards: BoardFactory,
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules, settings, scenario }: Setup<PacManTypes>): PacManGame {
    const conditions = { ...settings, isCornering: !rules.includes(PLAIN_TURNS) };

    // A new game is a scenario that gives nothing but its maze.
    const start = scenario ?? { maze: settings.maze ?? CLASSIC_MAZE };
    const snapshot = this.positions.complete(start, settings, Random.fromSeed(seed));
    return new PacManGame(snapshot, conditions, this.phases, this.boards, this.machinery);
  }
}
