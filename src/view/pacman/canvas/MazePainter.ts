import { centreOf } from '../../../model/pacman/maze/geometry.js';
import { Tile } from '../../../model/pacman/maze/Tile.js';
import type { Painter, ShownBoard } from './Painter.js';
import type { Picture } from './Picture.js';

const CORRIDOR_WIDTH = 14;

export class MazePainter implements Painter<ShownBoard> {
  public paint(board: ShownBoard, picture: Picture): void {
    const maze = board.getMaze();
    // Black squares over wider blue ones leave a blue edge on each side of a corridor.
    const corridors = maze.findTiles((tile) => !tile.isWall).map(centreOf);
    for (const centre of corridors) picture.square(centre, '#2121ff', CORRIDOR_WIDTH + 2);
    for (const centre of corridors) picture.square(centre, 'black', CORRIDOR_WIDTH);
    for (const door of maze.findTiles((tile) => tile === Tile.DOOR))
      picture.shape(centreOf(door), '#ffb8ff', 'M-4-1.5h8v2h-8Z');
    for (const dot of maze.findTiles((tile) => tile.hasDot)) {
      if (maze.getTile(dot).hasBigDot) picture.disc(centreOf(dot), '#ffb8ae', 3.5);
      else picture.square(centreOf(dot), '#ffb8ae', 2);
    }
  }
}
