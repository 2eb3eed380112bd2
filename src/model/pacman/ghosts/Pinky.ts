import { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { GhostType } from './GhostType.js';
import { tileAhead } from './tileAhead.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The pink ghost lays an ambush, four tiles in front of Pac-Man.
 */
export class Pinky extends Ghost {
  public readonly type: GhostType = GhostType.Pinky;
  protected readonly side: number = 0;

  public scatterTarget(): TilePosition {
    return { row: 0, column: 2 };
  }

  public chaseTarget(): TilePosition {
    return tileAhead(this.board.pacMan, 4);
  }

  public override start(): void {
    this.startAt(this.seat, Direction.Down, GhostPenState.In);
  }
}
