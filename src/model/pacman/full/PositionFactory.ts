import { inject, injectable } from 'inversify';
import type { Random } from '../../core/Random.js';
import { BoardState } from '../board/BoardState.js';
import { GhostPenState } from '../ghosts/GhostPenState.js';
import { CLASSIC_MAZE } from '../maze/mazes.js';
import { FullBoardFactory } from './FullBoardFactory.js';
import type { PacManSettings } from './PacManSettings.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

/** Sets up the first snapshot of a game. */
@injectable()
export class PositionFactory {
  public constructor(@inject(FullBoardFactory) private readonly boards: FullBoardFactory) {}

  /** Fills the holes of a scenario. Its places only make sense in its own maze, by default the classic one. */
  public complete(scenario: Scenario, settings: PacManSettings, random: Random): Snapshot {
    const types = scenario.ghosts?.map(({ type }) => type) ?? settings.ghosts;
    const board = this.boards.create(
      scenario.maze ?? CLASSIC_MAZE,
      types,
      { ...settings, isCornering: false },
      random,
    );
    const { startLevel: level, spareLives } = settings;
    const usual = {
      phase: BoardState.Initial,
      ticks: 0,
      ...board.snapshot(),
      level,
      spareLives,
    };
    return {
      ...usual,
      ...scenario,
      pacMan: { ...usual.pacMan, ...scenario.pacMan },
      house: { ...usual.house, ...scenario.house },
      fright: { ...usual.fright, ...scenario.fright },
      ghosts: usual.ghosts.map((ghost) => {
        const draft = scenario.ghosts?.find(({ type }) => type === ghost.type);
        // A ghost that is given a place is taken to be in the corridors.
        const penState = draft?.x === undefined ? ghost.penState : GhostPenState.Out;
        return { ...ghost, penState, intention: draft?.direction ?? ghost.intention, ...draft };
      }),
    };
  }
}
