import type { Move } from '../../../../model/pvz/full/Move.js';
import type { TerrainName } from '../../../../model/pvz/full/names.js';
import type { TilePosition } from '../../../../model/pvz/geometry.js';
import type { Tool } from './Frame.js';

export const SPEEDS: readonly number[] = [0.3, 1, 2, 5, 20];

/** What the player can ask for, whether with the mouse or with the keyboard. */
export interface PvzControls {
  /** Returns whether the move was played. */
  attempt(move: Move): boolean;
  chooseTerrain(terrain: TerrainName): void;

  /** Taking what is already in hand, or `null`, empties the hand. */
  take(tool: Tool | null): void;
  pointAt(tile: TilePosition | null): void;
  moveCursor(rows: number, columns: number): void;

  /** Plants or digs under the cursor. */
  useTool(): void;
  togglePause(): void;
  setSpeed(speed: number): void;

  /** `null` leads to the terrain menu. */
  startAgain(terrain: TerrainName | null): void;
  keepCopy(): Promise<void>;
  showSaves(): Promise<void>;
  hideSaves(): void;
  load(index: number): Promise<void>;
}
