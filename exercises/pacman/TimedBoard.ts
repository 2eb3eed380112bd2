import { BoardState } from '../../src/model/pacman/board/BoardState.js';
import { MazeBoard } from '../../src/model/pacman/board/MazeBoard.js';
import type { GameType } from '../../src/model/pacman/maze/GameType.js';

export class TimedBoard extends MazeBoard {
  public constructor(
    gameType: GameType,
    private readonly lastFrame: number,
  ) {
    super(gameType);
  }

  protected override stateAfterFrame(): BoardState {
    return this.frames >= this.lastFrame ? BoardState.GameOver : super.stateAfterFrame();
  }
}
