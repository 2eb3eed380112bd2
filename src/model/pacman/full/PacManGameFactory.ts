import { inject, injectable } from 'inversify';
import { type Machinery, MACHINERY } from '../../core/Machinery.js';
import { Random } from '../../core/Random.js';
import type { RealTimeGameFactory } from '../../core/realtime/RealTimeGameFactory.js';
import type { Setup } from '../../core/Setup.js';
import { CLASSIC_MAZE } from '../maze/mazes.js';
import { FullBoardFactory } from './FullBoardFactory.js';
import { PacManGame } from './PacManGame.js';
import { PLAIN_TURNS } from './PacManSettings.js';
import type { PacManTypes } from './PacManTypes.js';
import { PositionFactory } from './PositionFactory.js';

@injectable()
export class PacManGameFactory implements RealTimeGameFactory<PacManTypes> {
  public constructor(
    @inject(FullBoardFactory) private readonly boards: FullBoardFactory,
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules, settings, scenario }: Setup<PacManTypes>): PacManGame {
    const conditions = { ...settings, isCornering: !rules.includes(PLAIN_TURNS) };

    // A new game is a scenario that gives nothing but its maze.
    const start = scenario ?? { maze: settings.maze ?? CLASSIC_MAZE };
    const snapshot = this.positions.complete(start, settings, Random.fromSeed(seed));
    return new PacManGame(snapshot, conditions, this.boards, this.machinery.createSubject());
  }
}
