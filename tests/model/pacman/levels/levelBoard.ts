import { Chance } from '../../../../src/model/core/Chance.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Blinky } from '../../../../src/model/pacman/chase/Blinky.js';
import { GHOST_TYPES, type GhostType } from '../../../../src/model/pacman/chase/GhostType.js';
import { ArcadeGhost } from '../../../../src/model/pacman/ghosts/ArcadeGhost.js';
import { Clyde } from '../../../../src/model/pacman/ghosts/Clyde.js';
import { GhostPenState } from '../../../../src/model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import { Inky } from '../../../../src/model/pacman/ghosts/Inky.js';
import { Pinky } from '../../../../src/model/pacman/ghosts/Pinky.js';
import { LevelBoard } from '../../../../src/model/pacman/levels/LevelBoard.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { Left, started } from '../board/play.js';
import { DOOR_POINT } from '../chase/turnsOf.js';

export const { Scatter, Chase, Frightened, FrightenedEnd, Dead } = GhostState;
export const { In, GetOut, Out, GetIn } = GhostPenState;

/** A started board of step 3, with the first so many ghosts. */
export function levelBoard(rows: readonly string[], level = 1, ghosts = 4) {
  const board = new LevelBoard(new GameType(rows), Chance.fromSeed(1));
  for (const personality of [new Blinky(), new Pinky(), new Inky(), new Clyde()].slice(0, ghosts))
    board.addGhost((house) => new ArcadeGhost(board, house, personality));
  board.setLevel(level);
  return started(board);
}

export const ghostOf = (board: LevelBoard, type: GhostType) =>
  itemAt(board.getGhosts(), GHOST_TYPES.indexOf(type));

export const areAll = (board: LevelBoard, state: GhostState) =>
  board.getGhosts().every((ghost) => ghost.getGhostState() === state);

/** Puts a ghost in front of the door, facing left. */
export function placeOut(ghost: ArcadeGhost, state: GhostState = Scatter) {
  ghost.setPosition(DOOR_POINT);
  ghost.face(Left);
  ghost.setGhostPenState(Out);
  ghost.setGhostState(state);
  ghost.updateSpeed();
  return ghost;
}
