import type { GhostType } from '../../../../model/pacman/chase/GhostType.js';

export const COLOURS = {
  wall: '#2121ff',
  door: '#ffb8ff',
  dot: '#ffb8ae',
  pacMan: '#ffff00',
  frightened: '#2121ff',
  text: '#dedeff',
  dim: '#8888aa',
  alarm: '#ff0000',
  points: '#00ffff',
} as const;

export const GHOST_NAMES: Readonly<Record<GhostType, string>> = {
  blinky: 'Blinky',
  pinky: 'Pinky',
  inky: 'Inky',
  clyde: 'Clyde',
};
