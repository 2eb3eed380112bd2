// Dots, a score and Blinky.
import { Blinky } from '../../../../model/pacman/chase/Blinky.js';
import { ChaseBoard } from '../../../../model/pacman/chase/ChaseBoard.js';
import { ChasingGhost } from '../../../../model/pacman/chase/ChasingGhost.js';
import type { GameType } from '../../../../model/pacman/maze/GameType.js';
import { GhostPainter } from '../../../../view/pacman/canvas/GhostPainter.js';
import { MazePainter } from '../../../../view/pacman/canvas/MazePainter.js';
import { PacManPainter } from '../../../../view/pacman/canvas/PacManPainter.js';
import { ScorePainter } from '../../../../view/pacman/canvas/ScorePainter.js';
import { openWindow } from './openWindow.js';

function createBoard(gameType: GameType): ChaseBoard<ChasingGhost> {
  const board = new ChaseBoard<ChasingGhost>(gameType);
  board.addGhost((house) => new ChasingGhost(board, house, new Blinky()));
  return board;
}

openWindow<ChaseBoard<ChasingGhost>>({ createBoard }, [
  new MazePainter(),
  new PacManPainter(),
  new GhostPainter(),
  new ScorePainter(),
]);
