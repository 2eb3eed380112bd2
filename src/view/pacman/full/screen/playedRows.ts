import type { Layout } from '../../../../model/pacman/full/maze/Layout.js';
import { Tile } from '../../../../model/pacman/maze/Tile.js';

/** The rows of a maze without the blank ones above and below it, where the arcade writes its scores. */
export function playedRows({ rows }: Layout): { first: number; count: number } {
  const isPlayed = (row: string): boolean => row !== Tile.OUTSIDE.sign.repeat(row.length);
  const first = rows.findIndex(isPlayed);
  return { first, count: rows.findLastIndex(isPlayed) - first + 1 };
}
