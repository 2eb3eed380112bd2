// What users import as `pookemon/pacman`.
export type { ReadonlyPacMan } from '../../model/pacman/actors/ReadonlyPacMan.js';
export type { BoardEvent } from '../../model/pacman/BoardEvent.js';
export { BoardState } from '../../model/pacman/BoardState.js';
export { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
export { GhostState } from '../../model/pacman/ghosts/GhostState.js';
export { GhostType } from '../../model/pacman/ghosts/GhostType.js';
export type { ReadonlyGhost } from '../../model/pacman/ghosts/ReadonlyGhost.js';
export { Direction } from '../../model/pacman/maze/Direction.js';
export type { TilePosition } from '../../model/pacman/maze/geometry.js';
export type { ReadonlyMaze } from '../../model/pacman/maze/ReadonlyMaze.js';
export type { Move } from '../../model/pacman/Move.js';
export type { PacManSeatView } from '../../model/pacman/PacManSeatView.js';
export type { PacManTypes } from '../../model/pacman/PacManTypes.js';
export type { ReadonlyBoard } from '../../model/pacman/ReadonlyBoard.js';
