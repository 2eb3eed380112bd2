// Pac-Man alone in the maze.
import { MazeBoard } from '../../../../model/pacman/board/MazeBoard.js';
import type { GameType } from '../../../../model/pacman/maze/GameType.js';
import { MazePainter } from '../../../../view/pacman/canvas/MazePainter.js';
import { PacManPainter } from '../../../../view/pacman/canvas/PacManPainter.js';
import { openWindow } from './openWindow.js';

function createBoard(gameType: GameType): MazeBoard {
  return new MazeBoard(gameType);
}

openWindow<MazeBoard>({ createBoard }, [new MazePainter(), new PacManPainter()]);
