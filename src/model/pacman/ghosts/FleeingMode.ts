import type { Direction } from '../maze/Direction.js';
import type { Ghost } from './Ghost.js';
import { GhostMode } from './GhostMode.js';
import { GhostState } from './GhostState.js';
import type { Junction } from './Navigator.js';

/** What the two parts of a fright have in common: the ghost is slow, wanders at random, and can be eaten. */
export abstract class FleeingMode extends GhostMode {
  public override readonly isEdible: boolean = true;

  public target(): null {
    return null;
  }

  public speed(ghost: Ghost): number {
    return ghost.speeds.frightened;
  }

  public chooseExit(ghost: Ghost, junction: Junction): Direction {
    return ghost.navigator.atRandom(junction);
  }

  /** @guard Dead sur la case de Pac-Man */
  public override beEaten(): GhostState.Dead {
    return GhostState.Dead;
  }
}
