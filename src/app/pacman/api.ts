// What users import as `pookemon/pacman`.
export type { ReadonlyPacMan } from '../../model/pacman/full/faces/ReadonlyPacMan.js';
export type { PacManEvent as BoardEvent } from '../../model/pacman/full/PacManEvent.js';
export { BoardState } from '../../model/pacman/board/BoardState.js';
export { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
export { GhostState } from '../../model/pacman/ghosts/GhostState.js';
export { GhostType } from '../../model/pacman/chase/GhostType.js';
export type { ReadonlyGhost } from '../../model/pacman/full/faces/ReadonlyGhost.js';
export { Direction } from '../../model/pacman/maze/Direction.js';
export type { TilePosition } from '../../model/pacman/maze/geometry.js';
export type { ReadonlyMaze } from '../../model/pacman/full/maze/ReadonlyMaze.js';
export type { Move } from '../../model/pacman/full/Move.js';
export type { PacManSeatView } from '../../model/pacman/full/PacManSeatView.js';
export type { PacManTypes } from '../../model/pacman/full/PacManTypes.js';
export type { ReadonlyBoard } from '../../model/pacman/full/faces/ReadonlyBoard.js';
