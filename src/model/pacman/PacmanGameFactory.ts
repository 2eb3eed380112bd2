import { inject, injectable, multiInject } from 'inversify';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import { Random } from '../core/Random.js';
import type { RealTimeGameFactory } from '../core/realtime/RealTimeGameFactory.js';
import type { Setup } from '../core/Setup.js';
import { BoardFactory } from './BoardFactory.js';
import { PacmanGame } from './PacmanGame.js';
import { PLAIN_TURNS } from './PacmanSettings.js';
import type { PacmanTypes } from './PacmanTypes.js';
import { BOARD_PHASE, type BoardPhase } from './phases/BoardPhase.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the phases, the maker of boards and the machinery, by the page's container or by the command's.
 */
@injectable()
export class PacmanGameFactory implements RealTimeGameFactory<PacmanTypes> {
  public constructor(
    @multiInject(BOARD_PHASE) private readonly phases: readonly BoardPhase[],
    @inject(BoardFactory) private readonly boards: BoardFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules, settings, scenario }: Setup<PacmanTypes>): PacmanGame {
    const { extraLifeScore, noTimetable, maxFrames } = settings;
    const conditions = { extraLifeScore, noTimetable, maxFrames, isCornering: !rules.includes(PLAIN_TURNS) };
    const snapshot = this.boards.opening(settings, Random.fromSeed(seed), scenario);
    return new PacmanGame(snapshot, conditions, this.phases, this.boards, this.machinery);
  }
}
