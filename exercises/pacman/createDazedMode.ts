import type { GhostMode } from '../../src/model/pacman/ghosts/GhostMode.js';
import { DazedMode } from './DazedMode.js';

/** The mode of a ghost that is dazed. */
export function createDazedMode(): GhostMode {
  return new DazedMode();
}
