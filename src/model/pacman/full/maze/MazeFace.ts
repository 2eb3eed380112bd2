import type { Direction } from '../../maze/Direction.js';
import type { TilePosition } from '../../maze/geometry.js';
import type { Maze } from '../../maze/Maze.js';
import type { Tile } from '../../maze/Tile.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';

/** A maze of the program, under the names that strategies and the full game's views know. */
export class MazeFace implements ReadonlyMaze {
  public readonly width: number;
  public readonly height: number;

  public constructor(private readonly maze: Maze) {
    this.width = maze.getWidth();
    this.height = maze.getHeight();
  }

  public get numberOfDots(): number {
    return this.maze.getNumberOfDots();
  }

  public tileAt(position: TilePosition): Tile {
    return this.maze.getTile(position);
  }

  public neighbour(position: TilePosition, direction: Direction): TilePosition {
    return this.maze.getNeighbourTilePosition(position, direction);
  }

  public isOpen(position: TilePosition, direction: Direction): boolean {
    return !this.maze.getNeighbourTile(position, direction).isWall;
  }

  public exits(position: TilePosition): Direction[] {
    return this.maze.getExits(position);
  }

  public positionsOf(isWanted: (tile: Tile) => boolean): TilePosition[] {
    return this.maze.findTiles(isWanted);
  }

  public rows(): string[] {
    return Array.from({ length: this.height }, (_, row) =>
      Array.from({ length: this.width }, (_, column) => this.tileAt({ row, column }).sign).join(''),
    );
  }
}
