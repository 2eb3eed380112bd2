import { DIRECTIONS } from '../../maze/Direction.js';
import type { TilePosition } from '../../maze/geometry.js';
import { GridMaze } from '../../maze/GridMaze.js';
import { Tile } from '../../maze/Tile.js';

/** `PM`, for Pac-Man's start, is our addition: the course's files hold no positions. */
const TILES = new Map<string, Tile>([
  ['EE', Tile.EMPTY],
  ['SD', Tile.DOT],
  ['BD', Tile.ENERGIZER],
  ['ND', Tile.NO_UP_DOT],
  ['NT', Tile.NO_UP],
  ['SL', Tile.TUNNEL],
  ['GD', Tile.DOOR],
  ['PM', Tile.START],
]);

/** These codes differ only in how the wall is drawn, which our views work out for themselves. */
const WALL_CODE = /^(W[TBLR]|C[1-8]|D[TBLR1-9A]|R[1-6])$/;

/** The tile for one of the course's two-letter codes. */
export function tileOfCode(code: string): Tile | undefined {
  return WALL_CODE.test(code.toUpperCase()) ? Tile.WALL : TILES.get(code.toUpperCase());
}

/** The course has one code for an empty corridor, the inside of the house and the space around: this tells them apart. */
export function withHouseAndOutside(rows: readonly string[]): string[] {
  const maze = new GridMaze(rows);
  const doors = maze.findTiles((tile) => tile === Tile.DOOR);
  const fill = (starts: TilePosition[], tile: Tile): void => {
    for (const position of starts) {
      if (maze.getTile(position).isWall) continue;
      maze.setTile(position, tile);
      starts.push(...DIRECTIONS.map((direction) => maze.getNeighbourTilePosition(position, direction)));
    }
  };
  const dots = maze.findTiles((tile) => tile.hasDot);
  const aboveDoor = doors.map(({ row, column }) => ({ row: row - 1, column }));
  const belowDoor = doors.map(({ row, column }) => ({ row: row + 1, column }));

  // Walling up all that leads to a dot or to the door leaves only what nobody walks in.
  fill([...dots, ...aboveDoor], Tile.WALL);
  fill(belowDoor, Tile.HOUSE);
  const leftOver = maze.findTiles((tile) => tile === Tile.EMPTY);
  fill(leftOver, Tile.OUTSIDE);
  return rows.map((text, row) =>
    Array.from(text, (sign, column) => {
      const tile = maze.getTile({ row, column });
      return tile === Tile.WALL ? sign : tile.sign;
    }).join(''),
  );
}
