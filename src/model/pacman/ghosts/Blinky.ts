import { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { GhostType } from './GhostType.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The red ghost aims at Pac-Man himself, starts outside, and speeds up as "Elroy" when few dots are left.
 */
export class Blinky extends Ghost {
  public readonly type: GhostType = GhostType.Blinky;
  protected readonly side: number = 0;

  public override get elroy(): number {
    const { house, level, maze } = this.board;
    if (house.isElroySuspended || maze.numberOfDots > level.elroyDots) return 0;
    return maze.numberOfDots > level.elroyDots / 2 ? 1 : 2;
  }

  public override get huntingSpeed(): number {
    const { elroy, speeds } = this;
    if (elroy === 0) return speeds.ghost;
    return elroy === 1 ? speeds.elroy1 : speeds.elroy2;
  }

  public scatterTarget(): TilePosition {
    return { row: 0, column: this.maze.width - 3 };
  }

  public chaseTarget(): TilePosition {
    return this.board.pacMan.tile;
  }

  public override start(): void {
    this.startAt(this.house.doorPoint, Direction.Left, GhostPenState.Out);
  }
}
