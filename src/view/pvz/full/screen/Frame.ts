import type { GameResult } from '../../../../model/core/GameResult.js';
import type { PlantName } from '../../../../model/pvz/full/names.js';
import type { PvzSeatView } from '../../../../model/pvz/full/PvzSeatView.js';
import type { Snapshot } from '../../../../model/pvz/full/Snapshot.js';
import type { TilePosition } from '../../../../model/pvz/geometry.js';
import type { Player } from '../../../core/realtime/Player.js';

/** What the player can hold. */
export type Tool = PlantName | 'shovel';

export type Screen = 'terrains' | 'plants' | 'garden' | 'pause' | 'saves' | 'victory' | 'defeat';

export type SaveEntry = Readonly<{ savedAt: string; isCopy: boolean; position: Snapshot }>;

/** All that one frame of the page shows. */
export type Frame = Readonly<{
  game: PvzSeatView;
  screen: Screen;

  /** In real time, since the frame before. */
  seconds: number;
  speed: number;
  tool: Tool | null;
  cursor: TilePosition | null;
  player: Player;

  /** Also true at the end of the replay of an unfinished game. */
  isOver: boolean;
  result: GameResult | null;
  canSave: boolean;
  saves: readonly SaveEntry[];
}>;
