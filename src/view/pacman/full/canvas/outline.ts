import { TILE_SIZE, type TilePosition } from '../../../../model/pacman/maze/geometry.js';

export type Region = (tile: TilePosition) => boolean;

/** The four sides of a tile, clockwise from the top: the way along each, and the way out of the tile. */
const SIDES = [
  { along: [1, 0], out: [0, -1] },
  { along: [0, 1], out: [1, 0] },
  { along: [-1, 0], out: [0, 1] },
  { along: [0, -1], out: [-1, 0] },
] as const;

/**
 * A line that runs round a region of tiles, `gap` pixels outside it, with rounded corners.
 * Each side of a tile that faces out draws its own straight piece, and the corner that follows it.
 */
export function outline(
  tiles: readonly TilePosition[],
  isInside: Region,
  gap: number,
  radius: number,
): Path2D {
  const path = new Path2D();
  for (const { row, column } of tiles.filter(isInside)) {
    for (const { along, out } of SIDES) {
      const has = (forward: number, outward: number): boolean =>
        isInside({
          column: column + forward * along[0] + outward * out[0],
          row: row + forward * along[1] + outward * out[1],
        });
      if (has(0, 1)) continue;

      // From the tile's middle, in pixels along the side and out of it.
      const point = (forward: number, outward: number): [number, number] => [
        (column + 0.5) * TILE_SIZE + forward * along[0] + outward * out[0],
        (row + 0.5) * TILE_SIZE + forward * along[1] + outward * out[1],
      ];
      const offset = TILE_SIZE / 2 + gap;

      // At each end, the line turns round the tile (-1), goes on (0), or turns away from it (1).
      // Where two tiles touch only at a corner it turns away too, or their lines would cross.
      const turnAt = (end: number): number => (has(end, 1) ? 1 : Number(has(end, 0)) - 1);
      const reach = (turn: number): number => TILE_SIZE / 2 - turn * gap;
      const before = turnAt(-1);
      const after = turnAt(1);
      path.moveTo(...point(Math.abs(before) * radius - reach(before), offset));
      if (after === 0) path.lineTo(...point(reach(after), offset));
      else
        path.arcTo(...point(reach(after), offset), ...point(reach(after), offset + after * radius), radius);
    }
  }
  return path;
}
