import { COMPASS } from '../../../model/pacman/maze/Direction.js';
import { centreOf, TILE_SIZE } from '../../../model/pacman/maze/geometry.js';
import { Tile } from '../../../model/pacman/maze/Tile.js';
import type { Painter, ShownBoard, ShownMaze } from './Painter.js';
import type { Picture } from './Picture.js';

const ORIGIN = { x: 0, y: 0 };
const CORRIDOR_WIDTH = 14;

export class MazePainter implements Painter<ShownBoard> {
  public paint(board: ShownBoard, picture: Picture): void {
    const maze = board.getMaze();
    // A black line over a wider blue one leaves a blue edge on each side.
    const corridors = this.traceCorridors(maze);
    picture.shape(ORIGIN, '#2121ff', corridors, CORRIDOR_WIDTH + 2);
    picture.shape(ORIGIN, 'black', corridors, CORRIDOR_WIDTH);
    for (const door of maze.findTiles((tile) => tile === Tile.DOOR))
      picture.shape(centreOf(door), '#ffb8ff', 'M-4-1.5h8v2h-8Z');
    for (const dot of maze.findTiles((tile) => tile.hasDot))
      picture.disc(centreOf(dot), '#ffb8ae', maze.getTile(dot).hasBigDot ? 3.5 : 1);
  }

  /** From the centre of each tile of corridor, a line to the edge that each of its exits crosses. */
  private traceCorridors(maze: ShownMaze): string {
    let path = '';
    for (const position of maze.findTiles((tile) => !tile.isWall)) {
      const { x, y } = centreOf(position);
      for (const exit of maze.getExits(position))
        path += `M${x} ${y}l${(COMPASS[exit].dx * TILE_SIZE) / 2} ${(COMPASS[exit].dy * TILE_SIZE) / 2}`;
    }
    return path;
  }
}
