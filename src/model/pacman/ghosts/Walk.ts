import type { TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';

/** How far each tile is from one of them, along the corridors. */
export class Walk {
  private readonly steps: Map<string, number> = new Map();

  /** Breadth first: the loop also visits the tiles that it adds to the queue. */
  public constructor(maze: Maze, start: TilePosition) {
    const queue = [start];
    this.steps.set(this.keyOf(start), 0);
    for (const tile of queue) {
      for (const exit of maze.getExits(tile)) {
        const next = maze.getNeighbourTilePosition(tile, exit);
        if (this.steps.has(this.keyOf(next))) continue;
        this.steps.set(this.keyOf(next), this.stepsTo(tile) + 1);
        queue.push(next);
      }
    }
  }

  /** `Infinity` for a tile that cannot be reached. */
  public stepsTo(tile: TilePosition): number {
    return this.steps.get(this.keyOf(tile)) ?? Infinity;
  }

  private keyOf({ row, column }: TilePosition): string {
    return `${row},${column}`;
  }
}
