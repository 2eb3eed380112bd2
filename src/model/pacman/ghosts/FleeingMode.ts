import type { Junction } from '../chase/Junction.js';
import { COMPASS, type Direction } from '../maze/Direction.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import type { DeadMode } from './DeadMode.js';
import { GhostMode } from './GhostMode.js';
import type { Modes } from './Modes.js';

/** What the two parts of a fright have in common: the ghost is slow, wanders at random, and can be eaten. */
export abstract class FleeingMode extends GhostMode {
  public override readonly isEdible: boolean = true;

  public getTarget(): null {
    return null;
  }

  public getSpeed(ghost: ArcadeGhost): number {
    return ghost.getBoard().getSpeeds().frightened;
  }

  /** As in the arcade game: one draw, then clockwise until there is a way. */
  public chooseExit(ghost: ArcadeGhost, junction: Junction): Direction {
    const exits = junction.getExits();
    let direction = ghost.getBoard().getRandomDirection();
    while (!exits.includes(direction)) direction = COMPASS[direction].clockwise;
    return direction;
  }

  /** @guard Dead sur la case de Pac-Man */
  public override beEaten(modes: Modes): DeadMode {
    return modes.dead;
  }
}
