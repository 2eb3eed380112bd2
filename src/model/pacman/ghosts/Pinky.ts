import type { BoardWithGhosts } from '../chase/BoardWithGhosts.js';
import type { Ghost } from '../chase/Ghost.js';
import { GhostType } from '../chase/GhostType.js';
import type { Personality } from '../chase/Personality.js';
import { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import { tileAhead } from './tileAhead.js';

/**
 * @pattern Strategy ConcreteStrategy
 * The pink ghost lays an ambush, four tiles in front of Pac-Man.
 */
export class Pinky implements Personality {
  public readonly type: GhostType = GhostType.Pinky;
  public readonly side: number = 0;
  public readonly seatedDirection: Direction = Direction.Down;

  public chaseTarget(_ghost: Ghost, board: BoardWithGhosts): TilePosition {
    return tileAhead(board.getPacMan(), 4);
  }

  public scatterTarget(): TilePosition {
    return { row: 0, column: 2 };
  }
}
