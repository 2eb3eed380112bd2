import type { GhostType } from '../../model/pacman/chase/GhostType.js';

export const GHOST_COLOURS: Readonly<Record<GhostType, string>> = {
  blinky: '#ff0000',
  pinky: '#ffb8ff',
  inky: '#00ffff',
  clyde: '#ffb851',
};
