import type { Ghost } from '../../../../src/model/pacman/chase/Ghost.js';
import { GhostType } from '../../../../src/model/pacman/chase/GhostType.js';
import { playUntil } from '../board/play.js';

export const { Blinky: BLINKY, Pinky: PINKY, Inky: INKY, Clyde: CLYDE } = GhostType;
export const DOOR_POINT = { x: 112, y: 115 };

/** A ghost's next changes of direction, each as "direction row,column". Only a centre gives whole numbers. */
export function turnsOf(ghost: Ghost, count: number) {
  return Array.from({ length: count }, () => {
    const before = ghost.getDirection();
    playUntil(ghost.getBoard(), () => ghost.getDirection() !== before);
    return `${ghost.getDirection()} ${(ghost.getRealY() - 3) / 8},${(ghost.getRealX() - 3) / 8}`;
  });
}
