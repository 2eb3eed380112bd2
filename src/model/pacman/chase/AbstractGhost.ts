import { AbstractActor } from '../board/AbstractActor.js';
import type { Actor } from '../board/Actor.js';
import type { Direction } from '../maze/Direction.js';
import { isSameTile, type TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import type { GhostType } from './GhostType.js';
import { Junction } from './Junction.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * A ghost decides one tile ahead: at each centre it takes the way that it chose, and chooses the next.
 */
export abstract class AbstractGhost extends AbstractActor implements Ghost {
  public abstract getGhostType(): GhostType;
  public abstract getTarget(): TilePosition | null;
  public abstract isDangerous(): boolean;
  public abstract chooseExit(junction: Junction): Direction;

  public touches(actor: Actor): boolean {
    return isSameTile(this.getCurrentTile(), actor.getCurrentTile());
  }

  public face(direction: Direction): void {
    this.direction = direction;
    this.intention = direction;
  }

  /** In a maze of one's own, a ghost may come out of the door facing a wall. */
  protected setOff(): boolean {
    if (this.isOnCentre() && !this.canGo(this.direction)) this.decideAtCentre();
    return true;
  }

  protected decideAtCentre(): void {
    const maze = this.board.getMaze();
    const here = this.getCurrentTile();
    const intention = this.intention ?? this.direction;
    this.direction = this.canGo(intention)
      ? intention
      : this.chooseExit(new Junction(maze, here, this.direction));
    const next = maze.getNeighbourTilePosition(here, this.direction);
    this.intention = this.chooseExit(new Junction(maze, next, this.direction));
  }
}
