import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { GhostMode } from './GhostMode.js';
import { GhostState, type HuntingState } from './GhostState.js';
import type { Junction } from './Navigator.js';

/** What scatter and chase have in common: the ghost catches Pac-Man, and may not go up from a no-up tile. */
export abstract class HuntingMode extends GhostMode {
  public override readonly isDangerous: boolean = true;

  public abstract override target(ghost: Ghost): TilePosition;

  public speed(ghost: Ghost): number {
    return ghost.huntingSpeed;
  }

  public chooseExit(ghost: Ghost, junction: Junction): Direction {
    const { ghostCanGoUp } = ghost.maze.tileAt(junction.tile);
    return ghost.navigator.towards(this.target(ghost), junction, ghostCanGoUp);
  }

  public override obey(state: HuntingState): GhostState.Scatter | GhostState.Chase {
    return state;
  }

  /** @guard Frightened super-gomme mangée */
  public override frighten(): GhostState.Frightened {
    return GhostState.Frightened;
  }
}
