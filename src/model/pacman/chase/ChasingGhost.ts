import { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import { AbstractGhost } from './AbstractGhost.js';
import type { BoardWithGhosts } from './BoardWithGhosts.js';
import type { GhostType } from './GhostType.js';
import type { HousePlan } from './HousePlan.js';
import type { Junction } from './Junction.js';
import type { Personality } from './Personality.js';

const FIRST_SPEED = 0.94;

/**
 * @pattern Strategy Context
 * Starts at the door of the house, and always makes for the target that its personality gives it.
 */
export class ChasingGhost extends AbstractGhost {
  public constructor(
    protected override readonly board: BoardWithGhosts,
    public readonly house: HousePlan,
    protected readonly personality: Personality,
  ) {
    super(board);
    this.setSpeed(FIRST_SPEED);
  }

  public getGhostType(): GhostType {
    return this.personality.type;
  }

  public getChaseTarget(): TilePosition {
    return this.personality.chaseTarget(this, this.board);
  }

  public getTarget(): TilePosition | null {
    return this.getChaseTarget();
  }

  public isDangerous(): boolean {
    return true;
  }

  public chooseExit(junction: Junction): Direction {
    return junction.towards(this.getChaseTarget());
  }

  public override start(): void {
    super.start();
    this.setPosition(this.house.doorPoint);
    this.face(Direction.Left);
  }
}
