// The whole arcade game.
import { Chance } from '../../../../model/core/Chance.js';
import { ArcadeBoard } from '../../../../model/pacman/bonus/ArcadeBoard.js';
import { Elroy } from '../../../../model/pacman/bonus/Elroy.js';
import { ArcadeGhost } from '../../../../model/pacman/ghosts/ArcadeGhost.js';
import { Clyde } from '../../../../model/pacman/ghosts/Clyde.js';
import { Inky } from '../../../../model/pacman/ghosts/Inky.js';
import { Pinky } from '../../../../model/pacman/ghosts/Pinky.js';
import type { GameType } from '../../../../model/pacman/maze/GameType.js';
import { BonusPainter } from '../../../../view/pacman/canvas/BonusPainter.js';
import { EventPainter } from '../../../../view/pacman/canvas/EventPainter.js';
import { FrightPainter } from '../../../../view/pacman/canvas/FrightPainter.js';
import { GhostPainter } from '../../../../view/pacman/canvas/GhostPainter.js';
import { LevelPainter } from '../../../../view/pacman/canvas/LevelPainter.js';
import { MazePainter } from '../../../../view/pacman/canvas/MazePainter.js';
import { PacManPainter } from '../../../../view/pacman/canvas/PacManPainter.js';
import { ScorePainter } from '../../../../view/pacman/canvas/ScorePainter.js';
import { openWindow } from './openWindow.js';

function createBoard(gameType: GameType): ArcadeBoard {
  const board = new ArcadeBoard(gameType, Chance.fromSeed(Date.now()));
  board.enableCornering();
  board.addGhost((house) => new Elroy(board, house));
  for (const personality of [new Pinky(), new Inky(), new Clyde()])
    board.addGhost((house) => new ArcadeGhost(board, house, personality));
  return board;
}

openWindow<ArcadeBoard>({ createBoard }, [
  new MazePainter(),
  new BonusPainter(),
  new PacManPainter(),
  new GhostPainter(),
  new FrightPainter(),
  new EventPainter(),
  new ScorePainter(),
  new LevelPainter(),
]);
