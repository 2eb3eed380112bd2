import type { Junction } from '../chase/Junction.js';
import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import type { GhostState } from './GhostState.js';
import type { Modes } from './Modes.js';

/** Each event returns the mode that follows: by default the same, so a mode overrides only those that concern it. */
type NextMode = GhostMode;

/**
 * @pattern State State
 * Each mode has its own target, speed and way of choosing, and says which mode an event leads to.
 */
export abstract class GhostMode {
  public abstract readonly name: GhostState;
  public readonly isDangerous: boolean = false;
  public readonly isEdible: boolean = false;
  /** Eyes only go home: they neither turn back on order nor slow down in the tunnel. */
  public readonly isGoingHome: boolean = false;

  public abstract getTarget(ghost: ArcadeGhost): TilePosition | null;
  public abstract getSpeed(ghost: ArcadeGhost): number;
  public abstract chooseExit(ghost: ArcadeGhost, junction: Junction): Direction;

  /** The timetable has moved on to another phase. */
  public obey(_hunting: GhostMode): NextMode {
    return this;
  }

  /** Pac-Man has eaten an energizer. */
  public frighten(_modes: Modes): NextMode {
    return this;
  }

  /** The fright is nearly over. */
  public flash(_modes: Modes): NextMode {
    return this;
  }

  /** The fright is over. */
  public calmDown(_hunting: GhostMode): NextMode {
    return this;
  }

  public beEaten(_modes: Modes): NextMode {
    return this;
  }

  /** The ghost is back on its seat in the house. */
  public revive(_hunting: GhostMode): NextMode {
    return this;
  }
}
