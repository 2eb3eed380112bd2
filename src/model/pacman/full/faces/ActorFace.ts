import { PIXEL } from '../../board/AbstractActor.js';
import type { Actor } from '../../board/Actor.js';
import type { Direction } from '../../maze/Direction.js';
import type { TilePosition } from '../../maze/geometry.js';
import type { ReadonlyPacMan } from './ReadonlyPacMan.js';

/** An actor of the program, under the names that strategies and the full game's views know. */
export class ActorFace implements ReadonlyPacMan {
  public constructor(protected readonly actor: Actor) {}

  public get x(): number {
    return this.actor.getRealX();
  }

  public get y(): number {
    return this.actor.getRealY();
  }

  public get tile(): TilePosition {
    return this.actor.getCurrentTile();
  }

  public get direction(): Direction {
    return this.actor.getDirection();
  }

  public get intention(): Direction | null {
    return this.actor.getIntention();
  }

  public get speed(): number {
    return Math.round(this.actor.getSpeed() * PIXEL);
  }

  public get isBlocked(): boolean {
    return this.actor.isBlocked();
  }
}
