import type { Direction } from '../maze/Direction.js';
import type { Point, TilePosition } from '../maze/geometry.js';
import type { Board } from './Board.js';
import type { BoardPart } from './BoardPart.js';

/** A single point of the board, which faces one way and may intend to take another. */
export interface Actor extends BoardPart {
  getBoard(): Board;

  /** Its pixel: the real position, rounded down. */
  getX(): number;
  getY(): number;
  getRealX(): number;
  getRealY(): number;
  setPosition(point: Point): void;
  getCurrentTile(): TilePosition;

  getDirection(): Direction;
  setDirection(direction: Direction): void;

  /** The direction that it will take as soon as it can. */
  getIntention(): Direction | null;
  setIntention(direction: Direction | null): void;

  /** In pixels a frame. */
  getSpeed(): number;
  setSpeed(speed: number): void;

  /** The frames for which it still stands. */
  getStopTime(): number;
  setStopTime(frames: number): void;

  /** True from the first move that a wall stops, and not from the one that brought it there. */
  isBlocked(): boolean;
  nextMove(): void;
}
