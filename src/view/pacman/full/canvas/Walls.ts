import { COMPASS } from '../../../../model/pacman/maze/Direction.js';
import { TILE_SIZE, type TilePosition } from '../../../../model/pacman/maze/geometry.js';
import type { ReadonlyMaze } from '../../../../model/pacman/full/maze/ReadonlyMaze.js';
import { Tile } from '../../../../model/pacman/maze/Tile.js';
import { COLOURS } from '../screen/palette.js';
import { outline } from './outline.js';

/** `gap` is how far into a wall its line is drawn, which leaves room for actors of that `size`. */
type Style = Readonly<{ gap: number; radius: number; size: number }>;

/** The arcade's lines would cross in a wall of one tile. */
const ARCADE: Style = { gap: 4.2, radius: 3, size: 1 };
const THIN: Style = { gap: 1.2, radius: 1, size: 0.68 };

/** The walls of any maze, as the arcade draws them: a line beside each corridor, doubled round the edge and the house. */
export class Walls {
  public readonly style: Style;
  private readonly lines: Path2D = new Path2D();

  public constructor(private readonly maze: ReadonlyMaze) {
    // One ring of tiles beyond the edges is drawn too, so that a tunnel's walls run off the screen.
    const tiles = Array.from({ length: maze.height + 2 }, (_, row) =>
      Array.from({ length: maze.width + 2 }, (_, column) => ({ row: row - 1, column: column - 1 })),
    ).flat();
    const exterior = this.exterior(tiles);
    const isExterior = (tile: TilePosition): boolean =>
      this.tileAt(tile) === Tile.OUTSIDE && (!this.isOnBoard(tile) || exterior.has(this.keyOf(tile)));
    this.style = tiles.some((tile) => this.isThinWall(tile)) ? THIN : ARCADE;
    this.lines.addPath(
      outline(tiles, (tile) => !this.tileAt(tile).isWall, this.style.gap, this.style.radius),
    );
    this.lines.addPath(outline(tiles, isExterior, 0.8, 4));
    this.lines.addPath(outline(tiles, (tile) => this.tileAt(tile) === Tile.HOUSE, 0.8, 0.5));
  }

  public draw(pen: CanvasRenderingContext2D, colour: string): void {
    pen.lineWidth = 1.1;
    pen.lineCap = 'round';
    pen.strokeStyle = colour;
    pen.stroke(this.lines);
    for (const { row, column } of this.maze.positionsOf((tile) => tile === Tile.DOOR)) {
      pen.clearRect(column * TILE_SIZE, row * TILE_SIZE, TILE_SIZE, TILE_SIZE + 1);
      pen.fillStyle = COLOURS.door;
      pen.fillRect(column * TILE_SIZE, row * TILE_SIZE + this.style.gap + 0.5, TILE_SIZE + 0.1, 2);
    }
  }

  /** One that has corridors on two opposite sides, or at two opposite corners unless it is a block's own corner. */
  private isThinWall({ row, column }: TilePosition): boolean {
    const isOpen = (down: number, right: number): boolean =>
      !this.tileAt({ row: row + down, column: column + right }).isWall;
    const isBetween = (down: number, right: number): boolean => isOpen(down, right) && isOpen(-down, -right);
    const isCorner = (isOpen(-1, 0) || isOpen(1, 0)) && (isOpen(0, -1) || isOpen(0, 1));
    const isPinched = !isCorner && (isBetween(1, 1) || isBetween(1, -1));
    return !isOpen(0, 0) && (isBetween(0, 1) || isBetween(1, 0) || isPinched);
  }

  /** Beyond an edge, a tunnel and its two walls go on. */
  private tileAt(position: TilePosition): Tile {
    const { maze } = this;
    if (this.isOnBoard(position)) return maze.tileAt(position);
    const row = Math.min(Math.max(position.row, 0), maze.height - 1);
    const column = Math.min(Math.max(position.column, 0), maze.width - 1);
    const isAcross = row === position.row;
    const beside = [-1, 0, 1].map((step) =>
      isAcross ? { row: row + step, column } : { row, column: column + step },
    );
    return beside.some((tile) => !maze.tileAt(tile).isWall) ? maze.tileAt({ row, column }) : Tile.OUTSIDE;
  }

  /** The unreachable space that touches an edge, unlike that inside a block. */
  private exterior(tiles: readonly TilePosition[]): Set<string> {
    const queue = tiles.filter((tile) => !this.isOnBoard(tile));
    const found = new Set<string>();
    for (const { row, column } of queue) {
      for (const { dx, dy } of Object.values(COMPASS)) {
        const next = { row: row + dy, column: column + dx };
        if (found.has(this.keyOf(next)) || !this.isOnBoard(next) || this.maze.tileAt(next) !== Tile.OUTSIDE)
          continue;
        found.add(this.keyOf(next));
        queue.push(next);
      }
    }
    return found;
  }

  private isOnBoard({ row, column }: TilePosition): boolean {
    return row >= 0 && column >= 0 && row < this.maze.height && column < this.maze.width;
  }

  private keyOf({ row, column }: TilePosition): string {
    return `${row},${column}`;
  }
}
