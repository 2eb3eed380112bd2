import { COLUMNS } from '../../../model/pvz/figures.js';
import type { Move } from '../../../model/pvz/full/Move.js';
import type { TilePosition } from '../../../model/pvz/geometry.js';
import type { Tool } from '../../../view/pvz/full/screen/Frame.js';

const FIRST_TILE: TilePosition = { row: 2, column: 0 };

const clamp = (index: number, count: number): number => Math.min(count - 1, Math.max(0, index));

/** What the player holds, and over which tile. The rules know nothing of it until it becomes a move. */
export class Hand {
  public tool: Tool | null = null;
  public cursor: TilePosition | null = null;

  public get move(): Move | null {
    const { tool, cursor } = this;
    if (tool === null || cursor === null) return null;
    return tool === 'shovel' ? { kind: 'shovel', ...cursor } : { kind: 'plant', plant: tool, ...cursor };
  }

  /** A tool is always over a tile, even if it was taken by a key. */
  public hold(tool: Tool | null): void {
    this.tool = tool;
    if (tool !== null) this.cursor ??= FIRST_TILE;
  }

  /** The first step only makes the cursor appear. */
  public step(rows: number, columns: number, rowCount: number): void {
    const { cursor } = this;
    this.cursor = cursor
      ? { row: clamp(cursor.row + rows, rowCount), column: clamp(cursor.column + columns, COLUMNS) }
      : FIRST_TILE;
  }
}
