import type { BoardWithBonus } from '../../bonus/BoardWithBonus.js';
import { GhostType } from '../../chase/GhostType.js';
import { Junction } from '../../chase/Junction.js';
import type { ArcadeGhost } from '../../ghosts/ArcadeGhost.js';
import { GhostPenState } from '../../ghosts/GhostPenState.js';
import type { GhostState } from '../../ghosts/GhostState.js';
import { COMPASS } from '../../maze/Direction.js';
import { centreOf, isSameTile, type TilePosition } from '../../maze/geometry.js';
import { ActorFace } from './ActorFace.js';
import type { ReadonlyGhost } from './ReadonlyGhost.js';

export class GhostFace extends ActorFace implements ReadonlyGhost {
  public constructor(
    protected override readonly actor: ArcadeGhost,
    private readonly board: BoardWithBonus,
  ) {
    super(actor);
  }

  public get type(): GhostType {
    return this.actor.getGhostType();
  }

  public get state(): GhostState {
    return this.actor.getGhostState();
  }

  public get penState(): GhostPenState {
    return this.actor.getGhostPenState();
  }

  public get isEdible(): boolean {
    return this.actor.isEdible();
  }

  public get isDangerous(): boolean {
    return this.actor.isDangerous();
  }

  public get elroy(): number {
    return this.type === GhostType.Blinky ? this.board.getElroy() : 0;
  }

  public target(): TilePosition | null {
    return this.actor.getTarget();
  }

  public path(length: number): TilePosition[] {
    const target = this.target();
    if (target === null || this.penState !== GhostPenState.Out) return [];
    const maze = this.board.getMaze();
    let tile = this.tileOfNextCentre();
    let heading = this.intention ?? this.direction;
    const path = [tile];
    while (
      path.length < length &&
      !isSameTile(tile, target) &&
      !maze.getNeighbourTile(tile, heading).isWall
    ) {
      tile = maze.getNeighbourTilePosition(tile, heading);
      heading = this.actor.chooseExit(new Junction(maze, tile, heading));
      path.push(tile);
    }
    return path;
  }

  private tileOfNextCentre(): TilePosition {
    const { tile, direction } = this;
    const { dx, dy } = COMPASS[direction];
    const centre = centreOf(tile);
    const isBefore = dx * (centre.x - this.x) + dy * (centre.y - this.y) > 0;
    return isBefore ? tile : this.board.getMaze().getNeighbourTilePosition(tile, direction);
  }
}
