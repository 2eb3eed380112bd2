import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import type { GhostState, HuntingState } from './GhostState.js';
import type { Junction } from './Navigator.js';

/**
 * A mode keeps no data, so one set of modes serves every ghost. Each event returns the name of the mode that
 * follows: by default its own, so a mode overrides only the events that concern it.
 *
 * @pattern State State
 * Each mode has its own target, speed and way of choosing, and says which mode an event leads to.
 */
export abstract class GhostMode implements State<GhostState> {
  public abstract readonly name: GhostState;
  public readonly isDangerous: boolean = false;
  public readonly isEdible: boolean = false;

  /** Eyes only go home: they neither turn back on order nor slow down in the tunnel. */
  public readonly isGoingHome: boolean = false;

  public abstract target(ghost: Ghost): TilePosition | null;
  public abstract speed(ghost: Ghost): number;
  public abstract chooseExit(ghost: Ghost, junction: Junction): Direction;

  /** The timetable has moved on to another phase. */
  public obey(_state: HuntingState): GhostState {
    return this.name;
  }

  /** Pac-Man has eaten an energizer. */
  public frighten(): GhostState {
    return this.name;
  }

  /** The fright is nearly over. */
  public flash(): GhostState {
    return this.name;
  }

  /** The fright is over. */
  public calmDown(_state: HuntingState): GhostState {
    return this.name;
  }

  public beEaten(): GhostState {
    return this.name;
  }

  /** The ghost is back on its seat in the house. */
  public revive(_state: HuntingState): GhostState {
    return this.name;
  }
}

/** The token of the modes: Inversify hands over all that are bound to it. */
export const GHOST_MODE: ServiceIdentifier<GhostMode> = Symbol.for('GhostMode');
