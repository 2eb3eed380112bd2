import { itemAt } from '../../../core/lists.js';
import { COMPASS, type Direction, DIRECTIONS } from '../../maze/Direction.js';
import type { TilePosition } from '../../maze/geometry.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';

/** A tile of corridor, linked to its neighbours. `index` is its place in a list of distances. */
export type Cell = Readonly<{ index: number; position: TilePosition; exits: Exit[] }>;
export type Exit = Readonly<{ direction: Direction; to: Cell }>;

/** The number of steps to each cell, by its index. */
export type Distances = readonly number[];

export const UNREACHABLE = 1_000_000;

/** The corridors of a maze as a graph, for whoever needs the real way and not the crow's. */
export class Corridors {
  public readonly cells: readonly Cell[];
  private readonly byTile = new Map<number, Cell>();

  /** Walls never move, so each search is made once. */
  private readonly searches = new Map<number, Distances>();

  public constructor(private readonly maze: ReadonlyMaze) {
    this.cells = maze
      .positionsOf((tile) => !tile.isWall)
      .map((position, index) => ({ index, position, exits: [] }));
    for (const cell of this.cells) this.byTile.set(this.keyOf(cell.position), cell);
    for (const { position, exits } of this.cells) {
      for (const direction of maze.exits(position))
        exits.push({ direction, to: this.cellAt(maze.neighbour(position, direction)) });
    }
  }

  public cellAt(position: TilePosition): Cell {
    const cell = this.byTile.get(this.keyOf(position));
    if (cell === undefined) throw new RangeError(`No corridor at (${position.row}, ${position.column})`);
    return cell;
  }

  /** With a `heading`, the distances are those of somebody who may not begin by turning back. */
  public distancesFrom(position: TilePosition, heading?: Direction): Distances {
    const start = this.cellAt(position);
    const key = start.index * (DIRECTIONS.length + 1) + (heading ? DIRECTIONS.indexOf(heading) + 1 : 0);
    const distances = this.searches.get(key) ?? this.search(start, heading && COMPASS[heading].opposite);
    this.searches.set(key, distances);
    return distances;
  }

  public distance(from: TilePosition, to: TilePosition): number {
    return itemAt(this.distancesFrom(from), this.cellAt(to).index);
  }

  /** Breadth first: the loop also visits the cells that it adds to the queue. */
  private search(start: Cell, barred: Direction | undefined): Distances {
    const distances = this.cells.map((cell): number => (cell === start ? 0 : UNREACHABLE));
    const queue = [start];
    for (const cell of queue) {
      for (const { direction, to } of cell.exits) {
        if (distances[to.index] !== UNREACHABLE || (cell === start && direction === barred)) continue;
        distances[to.index] = itemAt(distances, cell.index) + 1;
        queue.push(to);
      }
    }
    return distances;
  }

  private keyOf({ row, column }: TilePosition): number {
    return row * this.maze.width + column;
  }
}
