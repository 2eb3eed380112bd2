import type { Junction } from '../chase/Junction.js';
import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import type { ChaseMode } from './ChaseMode.js';
import type { FrightenedMode } from './FrightenedMode.js';
import { GhostMode } from './GhostMode.js';
import type { Modes } from './Modes.js';
import type { ScatterMode } from './ScatterMode.js';

/** What scatter and chase have in common: the ghost catches Pac-Man, and follows the timetable. */
export abstract class HuntingMode extends GhostMode {
  public override readonly isDangerous: boolean = true;

  public abstract override getTarget(ghost: ArcadeGhost): TilePosition;

  public getSpeed(ghost: ArcadeGhost): number {
    return ghost.getHuntingSpeed();
  }

  public chooseExit(ghost: ArcadeGhost, junction: Junction): Direction {
    return junction.towards(this.getTarget(ghost));
  }

  public override obey(hunting: ScatterMode | ChaseMode): ScatterMode | ChaseMode {
    return hunting;
  }

  /** @guard Frightened super-gomme mangée */
  public override frighten(modes: Modes): FrightenedMode {
    return modes.frightened;
  }
}
