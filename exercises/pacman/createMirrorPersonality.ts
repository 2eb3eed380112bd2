import type { Personality } from '../../src/model/pacman/chase/Personality.js';
import { Mirror } from './Mirror.js';

/** The personality of a ghost that hunts Pac-Man's reflection. */
export function createMirrorPersonality(): Personality {
  return new Mirror();
}
