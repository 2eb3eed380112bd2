import { AbstractBoard } from './AbstractBoard.js';
import type { BoardPart } from './BoardPart.js';
import { BoardState } from './BoardState.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The board of step 1: Pac-Man is alone in the maze, and nothing ends his walk.
 */
export class MazeBoard extends AbstractBoard {
  protected listParts(): BoardPart[] {
    return [this.pacMan];
  }

  protected stateAfterFrame(): BoardState {
    return BoardState.Started;
  }
}
