// Levels, lives, and four ghosts with their modes and their house.
import { Chance } from '../../../../model/core/Chance.js';
import { Blinky } from '../../../../model/pacman/chase/Blinky.js';
import { ArcadeGhost } from '../../../../model/pacman/ghosts/ArcadeGhost.js';
import { Clyde } from '../../../../model/pacman/ghosts/Clyde.js';
import { Inky } from '../../../../model/pacman/ghosts/Inky.js';
import { Pinky } from '../../../../model/pacman/ghosts/Pinky.js';
import { LevelBoard } from '../../../../model/pacman/levels/LevelBoard.js';
import type { GameType } from '../../../../model/pacman/maze/GameType.js';
import { FrightPainter } from '../../../../view/pacman/canvas/FrightPainter.js';
import { GhostPainter } from '../../../../view/pacman/canvas/GhostPainter.js';
import { LevelPainter } from '../../../../view/pacman/canvas/LevelPainter.js';
import { MazePainter } from '../../../../view/pacman/canvas/MazePainter.js';
import { PacManPainter } from '../../../../view/pacman/canvas/PacManPainter.js';
import { ScorePainter } from '../../../../view/pacman/canvas/ScorePainter.js';
import { openWindow } from './openWindow.js';

function createBoard(gameType: GameType): LevelBoard {
  const board = new LevelBoard(gameType, Chance.fromSeed(Date.now()));
  for (const personality of [new Blinky(), new Pinky(), new Inky(), new Clyde()])
    board.addGhost((house) => new ArcadeGhost(board, house, personality));
  return board;
}

openWindow<LevelBoard>({ createBoard }, [
  new MazePainter(),
  new PacManPainter(),
  new GhostPainter(),
  new FrightPainter(),
  new ScorePainter(),
  new LevelPainter(),
]);
