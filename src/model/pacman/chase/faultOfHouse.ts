import type { TilePosition } from '../maze/geometry.js';
import type { Maze } from '../maze/Maze.js';
import type { MazeFault } from '../maze/MazeFault.js';
import { Tile } from '../maze/Tile.js';

/** The first reason why ghosts could not live in a maze's house, or `null`. A maze may have no house at all. */
export function faultOfHouse(maze: Maze): MazeFault | null {
  const door = maze.findTiles((tile) => tile === Tile.DOOR);
  const inside = maze.findTiles((tile) => tile === Tile.HOUSE);
  const badDoor = findMisplacedDoor(maze, door);
  if (badDoor) return { kind: 'bad-door', line: badDoor.row + 1, column: badDoor.column + 1 };
  const stray = findStrayTile(inside) ?? (door.length === 0 ? inside.at(0) : undefined);
  return stray ? { kind: 'bad-house', line: stray.row + 1, column: stray.column + 1 } : null;
}

/** The door is all in a row, with a corridor above it and the house below. */
function findMisplacedDoor(maze: Maze, door: readonly TilePosition[]): TilePosition | undefined {
  return door.find(({ row, column }, index) => {
    const above = { row: row - 1, column };
    const isInLine = row === door[0]?.row && column === door[0].column + index;
    const hasCorridor = !maze.getTile(above).isWall && maze.getExits(above).length > 0;
    return !isInLine || !hasCorridor || maze.getTile({ row: row + 1, column }) !== Tile.HOUSE;
  });
}

/** The inside is one full rectangle. */
function findStrayTile(inside: readonly TilePosition[]): TilePosition | undefined {
  const first = inside.at(0);
  if (first === undefined) return undefined;
  const width = inside.filter(({ row }) => row === first.row).length;
  const stray = inside.find(
    ({ row, column }, index) =>
      row !== first.row + Math.floor(index / width) || column !== first.column + (index % width),
  );
  return stray ?? (inside.length % width === 0 ? undefined : first);
}
